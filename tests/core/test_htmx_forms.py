"""What the server does for forms that htmx sends. tests/browser/test_forms.py sends them from a browser."""

import re

import pytest
from django.conf import settings

from scoring.core.views.access import Role
from tests import cast
from tests.page_forms import form_in, open_form
from tests.ways import IMPORTS, WAYS, prepare

TEMPLATES = settings.TEMPLATES[0]["DIRS"][-1]
_FORM = re.compile(r"<form\b(?:\{%.*?%\}|[^>])*>")
_FILES = re.compile(r'(?:src|href)="(/static/[^"]+\.(?:js|css))"')


def test_every_form_that_posts_goes_through_htmx_to_the_same_address():
    tags = [tag for path in TEMPLATES.rglob("*.html") for tag in _FORM.findall(path.read_text("utf-8"))]
    posting = [tag for tag in tags if 'method="post"' in tag]
    assert len(posting) > 40
    for tag in posting:
        action = re.search(r' action="(.*?)"\s', tag.replace("\n", " "))
        assert f'hx-post="{action[1] if action else "{{ request.get_full_path }}"}"' in tag


def test_a_button_outside_its_form_says_that_it_submits():
    """Or htmx would send the form without the button's address and value."""
    text = "".join(path.read_text("utf-8") for path in TEMPLATES.rglob("*.html"))
    outside = [tag for tag in re.findall(r"<button\b[^>]*>", text) if re.search(r'\sform="', tag)]
    assert outside
    assert [tag for tag in outside if 'type="submit"' not in tag] == []


def test_success_opens_the_next_page_with_its_cookies_and_its_message(league, owner):
    settings_page = f"{league.get_absolute_url()}settings/"
    saved = open_form(owner, settings_page).typed(name="Park").send(owner, headers=cast.HTMX)
    assert (saved.status_code, saved.has_header("Location")) == (200, False)
    assert "Saved." in owner.get(saved["HX-Redirect"]).text


@pytest.mark.django_db
def test_the_language_switch_reloads_the_page_that_is_open(client):
    switched = client.post("/language/", {"language": "uk", "next": "/elsewhere/"}, headers=cast.HTMX)
    assert switched["HX-Refresh"] == "true"
    assert client.get("/")["Content-Language"] == "uk"


def test_a_refusal_is_laid_over_the_form_and_passing_trouble_leaves_it(league, watcher):
    address = f"{league.get_absolute_url()}players/add/"
    refused = watcher.post(address, {"name": "P"}, headers=cast.HTMX)
    assert (refused.status_code, refused["Kozel-Markup"]) == (403, "1")
    assert 'id="content"' not in refused.text
    owner = cast.visitor(league, Role.OWNER, enforce_csrf_checks=True)
    stale = owner.post(address, {"name": "P"}, headers=cast.HTMX)
    assert stale.json()["reason"] == "form"
    assert not stale.has_header("Kozel-Markup")


@pytest.mark.parametrize("name", [name for name in WAYS if name not in ("outbox", *IMPORTS)])
@pytest.mark.slow
def test_a_page_has_the_styles_and_scripts_of_every_answer_that_takes_its_place(league, owner, name):
    first_page, (*earlier, action), typed = prepare(name, league)
    page = owner.get(first_page, follow=True)
    for each in earlier:
        page = form_in(page, each).send(owner, follow=True)
    form = form_in(page, action).typed(**typed, check=None)
    spoilt = form.typed(**dict.fromkeys(form.texts, "x" * 999)).send(owner, headers=cast.HTMX)
    if 'id="content"' in spoilt.text:
        assert set(_FILES.findall(spoilt.text)) <= set(_FILES.findall(page.text))
    else:
        assert spoilt.has_header("HX-Redirect") or spoilt.has_header("HX-Refresh") or "<h1" in spoilt.text
