import json
import posixpath
import re
from itertools import pairwise

import pytest
from django.core.management import call_command
from django.test import Client

from kozel_scores import settings as shipped
from kozel_scores.joining import CannotJoin
from scoring.hosting.joined_scripts import JOINED
from scoring.hosting.module_imports import static_imports
from scoring.templatetags import modules
from tests.templatetags.test_modules import tags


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
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["django_htmx"])
        return json.loads((settings.STATIC_ROOT / "staticfiles.json").read_text())["paths"]

    # What the tags learn of made-up files must not outlast the test.
    caches = (modules._imports, modules._modules_apart)
    for cached in caches:
        cached.cache_clear()
    yield collect
    for cached in caches:
        cached.cache_clear()


def served(name):
    return Client().get(f"/static/{name}").getvalue().decode()


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.js", '// Why.\nexport const goat = "Козел  ";\n', 'export const goat="Козел  ";'),
        (
            "a.js",
            '/** @import { A } from "./gone.js"; */\n/** @type {import("./gone.js").A} */\nf();',
            "f();",
        ),
        ("a.css", "/* Why. */\na :is(b, c) {\n  top: calc(1px - 2%);\n}\n", "a :is(b,c){top:calc(1px - 2%)}"),
        ("a.min.js", "/* Licence. */ f( 1 );", "/* Licence. */ f( 1 );"),
    ],
)
def test_files_are_shrunk_unless_their_maker_has_done_it(collect, name, source, expected):
    assert served(collect({name: source})[name]) == expected


@pytest.mark.parametrize(
    "source",
    [
        'import {\n  a,\n  b,\n} from "./leaf.js";',
        'import a from "./leaf.js";',
        'import * as a from "./leaf.js";',
        'import "./leaf.js";',
        'export { a } from "./leaf.js";',
        'export * from "./leaf.js";',
        'export const later = () =>\n  import(\n    "./leaf.js"\n  );',
    ],
)
def test_each_kind_of_import_gets_the_hashed_name(collect, source):
    names = collect({"page.js": f'import "./first.js";\n{source}\n', "first.js": "", "leaf.js": "f();"})
    imported = re.findall(r'"\./(.*?)"', served(names["page.js"]))
    assert imported == [names["first.js"], names["leaf.js"]]


def test_a_change_in_a_leaf_renames_a_long_chain_of_importers(collect):
    levels = [f"{level:02}.js" for level in range(14)]
    chain = {module: f'import "./{imported}";' for module, imported in pairwise(levels)}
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


PAGE, PANELS, NEXT_PARTY = JOINED
PARTY = {
    "js/app.js": 'import "./asking.js";\nexport const toast = "in app";\n',
    "js/asking.js": 'f("in asking");\n',
    "js/outbox/safari-warning.js": "",
    "js/party/table.js": 'export const table = "in table";\n',
    "js/party/panels/frame.js": 'import { table } from "../table.js";\nf(table, "in frame");\n',
    PAGE: 'import { toast } from "../app.js";\nimport "../asking.js";\nimport "./table.js";\nf("in page");\n',
    PANELS: 'import "./frame.js";\nf("in panels");\n',
    NEXT_PARTY: 'import "../table.js";\nimport "./frame.js";\nf("in next");\n',
}


def marks_in(name):
    return re.findall(r'"in (\w+)"', served(name))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_module_of_a_party_goes_into_the_first_script_that_needs_it(collect, line_end):
    names = collect({name: text.replace("\n", line_end) for name, text in PARTY.items()})
    held = [marks_in(names[script]) for script in JOINED]
    assert held == [["table", "page"], ["frame", "panels"], ["next"]]


def test_a_joined_script_imports_the_rest_by_hashed_names(collect):
    names = collect(PARTY)
    assert static_imports(PAGE, served(names[PAGE])) == [names["js/app.js"], names["js/asking.js"]]
    assert static_imports(NEXT_PARTY, served(names[NEXT_PARTY])) == [names[PAGE], names[PANELS]]


def test_a_joined_module_is_still_served_by_itself(collect):
    assert served(collect(PARTY)["js/party/table.js"]) == 'export const table="in table";'


@pytest.mark.parametrize(
    ("edited", "renamed"),
    [
        ("js/asking.js", [PAGE, PANELS, NEXT_PARTY]),
        ("js/party/table.js", [PAGE, PANELS, NEXT_PARTY]),
        ("js/party/panels/frame.js", [PANELS, NEXT_PARTY]),
    ],
)
def test_a_change_in_a_module_renames_the_joined_scripts_that_need_it(collect, edited, renamed):
    before = collect(PARTY)
    after = collect({edited: f"{PARTY[edited]}f();\n"})
    assert [script for script in JOINED if before[script] != after[script]] == renamed


def test_the_page_preloads_only_what_is_not_joined(collect):
    names = collect(PARTY)
    assert re.findall(r'="/static/(.*?)"', tags(PAGE)) == [
        names[name] for name in ("js/app.js", "js/asking.js", PAGE)
    ]


def test_a_later_script_is_inert_and_names_the_build_that_it_needs(collect):
    names = collect(PARTY)
    own, needed = (f"/static/{names[script]}" for script in (PANELS, PAGE))
    assert tags(PANELS) == f'<script type="module" data-src="{own}" data-needs="{needed}"></script>'


def test_in_development_nothing_is_joined(collect, settings):
    collect(PARTY)
    settings.DEBUG = True
    assert re.findall(r' (?:href|src)="/static/(.*?)"', tags(PANELS)) == [
        "js/party/panels/frame.js",
        "js/party/table.js",
        PANELS,
    ]


STYLES = {
    "css/party/all.css": '/* Why. */\n@import "../b.css";\n@import "../a.css";\n',
    "css/a.css": "a { top: 0; }\n",
    "css/b.css": "b { top: 0; }\n",
}


def test_a_stylesheet_takes_in_its_imports_in_their_order(collect):
    assert served(collect(STYLES)["css/party/all.css"]) == "b{top:0}a{top:0}"


def test_a_change_in_an_imported_stylesheet_renames_the_importer(collect):
    before = collect(STYLES)
    after = collect({"css/a.css": "a { top: 1px; }\n"})
    assert before["css/party/all.css"] != after["css/party/all.css"]


@pytest.mark.parametrize("source", ['a { background: url("b.css"); }', '@import "./party/all.css";'])
def test_a_stylesheet_that_would_mean_something_else_when_joined_is_refused(collect, source):
    with pytest.raises(CannotJoin):
        collect(STYLES | {"css/a.css": source})
