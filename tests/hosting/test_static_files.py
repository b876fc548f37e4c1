import json
import posixpath
import re
from itertools import pairwise

import pytest
from django.core.management import call_command
from django.test import Client

from kozel_scores import settings as shipped


@pytest.fixture
def collect(settings, tmp_path):
    """Collects these files as the server does, or else the app's own, and returns their hashed names."""
    settings.STORAGES = shipped.STORAGES
    settings.STATIC_ROOT = tmp_path / "collected"

    def collect(sources=None):
        if sources:
            settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
            settings.STATICFILES_DIRS = [tmp_path / "source"]
            for name, text in sources.items():
                path = tmp_path / "source" / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
        call_command("collectstatic", interactive=False, verbosity=0)
        return json.loads((settings.STATIC_ROOT / "staticfiles.json").read_text())["paths"]

    return collect


def served(name):
    return Client().get(f"/static/{name}").getvalue().decode()


def test_only_what_pages_ask_for_is_collected(collect):
    others = {
        name for name in collect() if not re.fullmatch(r"img/.*|bundles/(?!.*pocket).*\.(js|css)", name)
    }
    assert others == {"django_htmx/htmx-2.min.js"}


def test_the_service_worker_keeps_every_script_and_style_that_is_served(collect, client):
    needed = {f"/static/{name}" for name in collect().values() if not name.endswith(".png")}
    assert set(re.findall(r'"(/static/.*?)"', client.get("/service-worker.js").text)) == needed


def test_a_change_in_a_leaf_renames_a_long_chain_of_importers(collect):
    levels = [f"{level:02}.js" for level in range(14)]
    chain = {module: f'import"./{imported}";' for module, imported in pairwise(levels)}
    before = collect(chain | {levels[-1]: "f(1);", "apart.js": ""})
    after = collect({levels[-1]: "f(2);"})
    assert [name for name in before if before[name] == after[name]] == ["apart.js"]
    for module, imported in pairwise(levels):
        assert served(after[module]) == f'import"./{after[imported]}";'


def test_our_scripts_import_only_hashed_names(collect, settings):
    hashed = set(collect().values())
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
        for name in hashed
        if name.endswith(".js")
        for address in re.findall(
            r"""["'`](\.\.?/[^"'`]+\.js)""", (settings.STATIC_ROOT / name).read_text("utf-8")
        )
    }
    assert imported
    assert imported - hashed == set()


def test_a_hashed_file_is_kept_for_good_with_short_headers(collect):
    address = f"/static/{collect({'a.js': 'f();'})['a.js']}"
    response = Client().head(address)
    assert response["Cache-Control"] == "max-age=31536000,immutable"
    assert response["Content-Type"] == "text/javascript"
    assert "Last-Modified" not in response
    assert Client().head(address, headers={"If-None-Match": '"1"'}).status_code == 304


def test_a_file_under_its_plain_name_can_still_change(collect):
    collect({"a.js": "f();"})
    response = Client().head("/static/a.js", headers={"If-None-Match": '"1"'})
    assert response.status_code == 200
    assert response["Cache-Control"] == "max-age=60, public"
