"""After each kind of post, the language can be switched and Back can be pressed without an error page.

tests/core/test_going_back.py walks every address.
"""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.ways import IMPORTS, TABLE, TAKE_AWAY, WAYS

# A form, a round, a question after a form and after a button, a form on a list, and a file.
EITHER_WAY = ["new_party", "add_round", "change_rules", "merge_player", "add_player", "import"]
# A button of the party page, one of a message, and one that takes its page away.
WITH_SCRIPTS = ["rematch", "restore_season", "delete_league"]
WALKS = [(name, True) for name in EITHER_WAY + WITH_SCRIPTS] + [(name, False) for name in EITHER_WAY]

_FURNISH = """
import json, sys
from django.utils import translation
from scoring.models import League
from tests.ways import prepare
translation.activate("en")
leagues = [(name, League.objects.create()) for name in {names}]
json.dump([[league.links["owner"], *prepare(name, league)] for name, league in leagues], sys.stdout)
"""
# It taps nothing, since the party page's script would take the tap and post nothing.
_SEND = """([action, typed, spoils]) => {
  const buttons = [...document.querySelectorAll("button")].filter((button) => {
    const written = button.getAttribute("formaction") ?? button.form?.getAttribute("action");
    const target = new URL(written ?? "", location);
    const posts = button.type === "submit" && button.form?.method === "post";
    return posts && target.pathname === action && (button.name !== "language" || action === "/language/");
  });
  const button = buttons.find((each) => each.matches(".primary")) ?? buttons[0];
  const fields = button.form.elements;
  for (const [name, value] of Object.entries(typed)) fields[name].value = value;
  if (spoils) {
    const texts = [...button.form.querySelectorAll("input[type=text], input[inputmode]")];
    const field = texts.find(({ name }) => name in typed) ?? texts[0];
    if (!field) return null;
    const kept = { [field.name]: field.value };
    field.value = "x".repeat(999);
    return { button, kept };
  }
  return { button };
}"""


@pytest.fixture(scope="module")
def starts(server):
    """A league for each walk, since most posts cannot be made twice."""
    program = _FURNISH.format(names=[name for name, _has_scripts in WALKS])
    return dict(zip(WALKS, json.loads(server.command("shell", "-v", "0", "-c", program)), strict=True))


def submit(page, button):
    with page.expect_navigation():
        button.evaluate(
            """(button) => {
              const { form, name, value } = button;
              if (button.hasAttribute("formaction")) form.action = button.formAction;
              const tapped = { type: "hidden", name, value };
              if (name) form.append(Object.assign(document.createElement("input"), tapped));
              HTMLFormElement.prototype.submit.call(form);
            }"""
        )
    page.wait_for_load_state()
    assert_no_error(page)


def send(page, action, typed=None, *, spoils=False):
    """With `spoils`, gives what the spoilt field held, or None if the form has no field to spoil."""
    found = page.evaluate_handle(_SEND, [action, typed or {}, spoils])
    if found.evaluate("(found) => !found"):
        return None
    kept = found.evaluate("({ kept }) => kept")
    submit(page, found.get_property("button"))
    return kept


def assert_no_error(page):
    assert not page.url.startswith("chrome-error")
    expect(page.locator("main")).to_have_count(1)
    expect(page.locator("main > section.empty > h1")).to_have_text([])


def go_back(page):
    """Until a page has loaded. The import's steps share a document, which loads anew only after Back."""
    with page.expect_event("load"):
        page.go_back()


def switch_language(page, *, stays=True):
    """The party page and the entry have the switch in their menu."""
    if not page.locator("#language").count():
        return
    language, path = page.locator("html").get_attribute("lang"), urlsplit(page.url).path
    shape = "[document.querySelectorAll('main form').length, document.querySelectorAll('.error').length]"
    before = page.evaluate(shape)
    submit(page, page.locator("#language button"))
    assert page.locator("html").get_attribute("lang") != language
    assert urlsplit(page.url).path == path
    if stays:
        assert page.evaluate(shape) == before


def walk_forwards(page, name, actions, typed):
    *earlier, action = actions
    for each in earlier:
        send(page, each)
    if name in IMPORTS:
        for content in (b"no table", TABLE):
            page.set_input_files(
                "[type=file]", {"name": "old.csv", "mimeType": "text/csv", "buffer": content}
            )
            page.locator("#import .primary").click()
            expect(page.locator("[name=packed]" if content is TABLE else "#step > .bad")).to_be_attached()
        with page.expect_navigation(url=lambda url: "/import/" not in url):
            page.locator("[name=import]").click()
        return
    if (kept := send(page, action, typed, spoils=True)) is not None:
        assert page.locator(".error, .problem, .notice.bad, [aria-invalid=true]").count()
        switch_language(page)
    send(page, action, (kept or {}) | typed)
    for _ in range(WAYS[name].questions):
        switch_language(page)
        send(page, action)


@pytest.mark.parametrize(("name", "has_scripts"), WALKS)
def test_back_and_the_language_switch_meet_no_error(new_phone, starts, name, has_scripts):
    link, first_page, actions, typed = starts[name, has_scripts]
    phone = new_phone(java_script_enabled=has_scripts)
    phone.forgive("422", "404")
    page = phone.page
    phone.open(link)
    phone.open(first_page)
    entries = page.evaluate("history.length")
    walk_forwards(page, name, actions, typed)
    switch_language(page, stays=False)

    steps = page.evaluate("history.length") - entries
    assert steps
    for step in range(steps):
        go_back(page)
        if name in TAKE_AWAY and step == steps - 1:
            expect(page.locator("section.empty a.button").first).to_be_visible()
        else:
            assert_no_error(page)
