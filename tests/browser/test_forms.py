"""Every form is sent with no signal, refused, and twice. The language switch and Back then meet no error.

tests/core/test_going_back.py walks every address without scripts.
"""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.ways import IMPORTS, TAKE_AWAY, WAYS
from tools.client import league_of

# With scripts, the phone's app does these through its outbox. The imports are in test_import.py.
BY_OUTBOX = {"outbox", "rematch", "resume_party", "play_on", "delete_round"}
FORMS = [name for name in WAYS if name not in {*BY_OUTBOX, *IMPORTS}]
NEED_NO_RIGHTS = {"new_league", "league_for_tournament", "join", "switch_language", "forget_league"}
# A form, a round, a question after a form and after a button, and a form on a list.
WITHOUT_SCRIPTS = ["new_party", "add_round", "delete_round", "change_rules", "merge_player", "add_player"]
WALKS = [(name, True) for name in FORMS] + [(name, False) for name in WITHOUT_SCRIPTS]

_FURNISH = """
import json, sys
from django.utils import translation
from scoring.models import League
from tests.ways import prepare
translation.activate("en")
leagues = [(name, League.objects.create()) for name in {names}]
json.dump([[league.links["owner"], *prepare(name, league)] for name, league in leagues], sys.stdout)
"""
# A question's buttons come first on the page, and the app takes a tap on one with `data-act`.
_FILL_IN = """([action, typed]) => {
  const buttons = [...document.querySelectorAll("button:not([data-act=undo])")].filter(({ form, type }) =>
    type === "submit" && form?.method === "post"
  ).filter((button) => {
    const written = button.getAttribute("formaction") ?? button.form.getAttribute("hx-post");
    return new URL(written ?? "/none/", location).pathname === action;
  });
  const ofFirstForm = buttons.filter(({ form }) => form === buttons[0].form);
  const button = ofFirstForm.find((each) => each.matches(".primary")) ?? buttons[0];
  for (const [name, value] of Object.entries(typed)) {
    const field = button.form.elements[name];
    field.value = value;
    field.dispatchEvent?.(new Event("input", { bubbles: true }));
  }
  return button;
}"""
_IS_HINTED = (
    """({ form }, names) => names.some((name) => form.querySelector(`[data-hint] [name="${name}"]`))"""
)
_VALUES = """({ form }) => Object.fromEntries(new FormData(form))"""
_TEXT_FIELDS = """({ form }) => [...form.querySelectorAll("input[type=text]")].map(({ name }) => name)"""


@pytest.fixture(scope="module")
def starts(server):
    """A league for each walk, since most posts cannot be made twice."""
    program = _FURNISH.format(names=[name for name, _has_scripts in WALKS])
    return dict(zip(WALKS, json.loads(server.command("shell", "-v", "0", "-c", program)), strict=True))


def is_hint(request):
    return request.headers.get("hx-target") == "formats"


class Walk:
    def __init__(self, phone, link, first_page, actions, typed):
        self.phone, self.page, self.typed = phone, phone.page, typed
        *self.earlier, self.action = actions
        phone.forgive("422", "403", "404", "net::ERR")
        phone.open(link)
        phone.open(first_page)
        self.question, self.failure = self.page.locator("#question h1"), self.page.locator(".toast.bad")

    def button(self, action=None, **typed):
        return self.page.evaluate_handle(_FILL_IN, [action or self.action, typed])

    def type_in(self):
        """Waits for the hint that follows the typing, since it may bring a field."""
        if self.button().evaluate(_IS_HINTED, list(self.typed)):
            with self.page.expect_response(lambda response: is_hint(response.request)):
                self.button(**self.typed)
            expect(self.page.locator(".at-work")).to_have_count(0)
        return self.button(**self.typed)

    def tap(self, button):
        """From within the page, since some buttons are in a closed fold."""
        button.evaluate("(button) => button.click()")

    def leave_by(self, button):
        with self.page.expect_event("load"):
            self.tap(button)
        self.expect_no_error()

    def expect_no_error(self):
        assert not self.page.url.startswith("chrome-error")
        expect(self.page.locator("main")).to_have_count(1)
        expect(self.page.locator("#question .empty h1")).to_have_text([])

    def send_with_no_signal(self):
        button = self.type_in()
        values = button.evaluate(_VALUES)
        self.phone.context.set_offline(True)
        self.tap(button)
        expect(self.page.locator(".toast").last).to_contain_text("зв’яз")
        self.phone.context.set_offline(False)
        expect(self.page.locator("#pulse:not(:empty)")).to_have_count(0)
        assert button.evaluate("(button) => button.isConnected")
        assert button.evaluate(_VALUES) == values

    def send_without_rights(self):
        context, button = self.phone.context, self.button(**self.typed)
        cookies, values = context.cookies(), button.evaluate(_VALUES)
        # Only for the post: a live page would find out too, and reload.
        without_league = [each for each in cookies if not each["name"].startswith("league_")]
        as_watcher = {"cookie": "; ".join(f"{each['name']}={each['value']}" for each in without_league)}
        self.on_next_post(
            lambda route: route.fulfill(response=route.fetch(headers=route.request.headers | as_watcher))
        )
        self.tap(button)
        expect(self.question).to_have_text("Не з цього телефона")
        self.page.go_back()
        expect(self.question).to_have_count(0)
        assert button.evaluate(_VALUES) == values

    def send_spoilt(self):
        texts = self.button().evaluate(_TEXT_FIELDS)
        if not (
            name := next((each for each in texts if each in self.typed), None) or next(iter(texts), None)
        ):
            return
        button = self.button(**self.typed)
        self.typed = self.typed | {name: button.evaluate(_VALUES)[name]}
        self.tap(self.button(**{name: "x" * 999}))
        expect(self.page.locator("#content :is(.error, .notice.bad)").first).to_be_attached()
        assert self.button().evaluate(_VALUES)[name] == "x" * 999
        self.switch_language()
        assert self.button().evaluate(_VALUES)[name] == "x" * 999

    def send_twice(self, button):
        """The first answer is lost on its way."""
        self.on_next_post(lambda route: route.fetch() and route.abort())
        self.tap(button)
        expect(self.failure).to_be_visible()
        self.leave_by(button)

    def on_next_post(self, handle):
        def answer(route):
            if route.request.method != "POST" or is_hint(route.request):
                return route.fallback()
            handle(route)
            return self.page.unroute(is_action, answer)

        def is_action(address):
            return urlsplit(address).path == self.action

        self.page.route(is_action, answer)

    def switch_language(self):
        """The party page and the entry have the switch in their menu."""
        if self.page.locator("#language").count():
            language = self.page.locator("html").get_attribute("lang")
            self.leave_by(self.page.locator("#language button"))
            assert self.page.locator("html").get_attribute("lang") != language

    def go_all_the_way_back(self, name):
        self.page.go_back()
        while self.page.url != "about:blank":
            if name in TAKE_AWAY and self.page.locator("section.empty").count():
                expect(self.page.locator("section.empty a.button").first).to_be_visible()
            else:
                self.expect_no_error()
            self.page.go_back()


@pytest.mark.parametrize("name", FORMS)
def test_a_form_with_no_signal_refused_and_twice(new_phone, starts, name):
    # The test sends posts on for the browser, and knows no other name for the server.
    walk = Walk(new_phone("127.0.0.1", service_workers="block"), *starts[name, True])
    for action in walk.earlier:
        walk.leave_by(walk.button(action))
    walk.send_with_no_signal()
    if name not in NEED_NO_RIGHTS:
        walk.send_without_rights()
    walk.send_spoilt()
    button = walk.button(**walk.typed)
    for _ in range(WAYS[name].questions):
        walk.tap(button)
        expect(walk.question).to_be_visible()
        button = walk.button()
    walk.send_twice(button)
    walk.switch_language()
    walk.go_all_the_way_back(name)


@pytest.mark.parametrize("name", WITHOUT_SCRIPTS)
def test_without_scripts_back_and_the_language_switch_meet_no_error(new_phone, starts, name):
    walk = Walk(new_phone(java_script_enabled=False), *starts[name, False])
    if texts := walk.button().evaluate(_TEXT_FIELDS):
        typed = walk.button(**walk.typed).evaluate(_VALUES)[texts[0]]
        walk.leave_by(walk.button(**{texts[0]: "x" * 999}))
        assert walk.page.locator(".error").count()
        walk.typed = {texts[0]: typed} | walk.typed
    walk.leave_by(walk.button(**walk.typed))
    for _ in range(WAYS[name].questions):
        walk.leave_by(walk.button())
    walk.switch_language()
    walk.go_all_the_way_back(name)


def test_a_form_at_work_ignores_taps_until_its_answer_is_overdue(phone):
    page, held = phone.page, []
    phone.start_party()
    page.clock.install()
    phone.open(f"{league_of(page.url)}settings/")
    page.route("**/settings/", lambda route: held.append(route), times=1)
    page.locator("[name=name]").fill("Парк")
    save = phone.control("Зберегти")
    save.dblclick()
    expect(save).to_have_class(re.compile("at-work"))
    page.clock.fast_forward(11_000)
    expect(page.locator(".toast")).to_contain_text("Сервер не відповідає")
    expect(page.locator(".bar-title")).not_to_have_text("Парк")
    expect(save).not_to_have_class(re.compile("at-work"))
    save.click()
    expect(page.locator(".bar-title")).to_have_text("Парк")
    assert len(held) == 1


def test_a_long_form_shows_the_cause_of_its_refusal(phone):
    phone.forgive("422")
    phone.start_party()
    phone.open(f"{league_of(phone.page.url)}tournaments/new/")
    phone.page.locator("[name=names]").fill("Аня, Боря")
    phone.tap("Провести жеребкування")
    expect(phone.page.locator(".error")).to_contain_text("Замало учасників")
    expect(phone.page.locator(".error")).to_be_in_viewport()


def test_a_hint_that_follows_the_typing_never_hides_that_its_form_was_not_saved(phone):
    page, failure = phone.page, phone.page.locator(".toast.bad")
    names, head_count = page.locator("[name=names]"), page.locator(".head-count b")
    phone.forgive("net::ERR")
    phone.start_party()
    phone.open(f"{league_of(page.url)}tournaments/new/")

    def type_with_no_signal(text):
        phone.context.set_offline(True)
        with page.expect_event("requestfailed"):
            names.fill(text)
        expect(failure).to_contain_text("Немає зв’язку")

    type_with_no_signal("Іра")
    phone.context.set_offline(False)
    expect(head_count.first).to_have_text("1")
    expect(failure).to_have_count(0)

    type_with_no_signal("Іра, Яна")
    phone.tap("Провести жеребкування")
    type_with_no_signal("Іра, Яна, Лев")
    phone.context.set_offline(False)
    expect(head_count.first).to_have_text("3")
    expect(failure).to_contain_text("Немає зв’язку")


@pytest.mark.parametrize("status", [200, 502])
def test_a_hotspots_or_a_proxys_page_never_takes_a_forms_place(phone, status):
    page, theirs = phone.page, {"content_type": "text/html", "body": '<div id="content">Log in</div>'}
    phone.forgive("502")
    phone.open()
    page.route("**/new/", lambda route: route.fulfill(status=status, **theirs), times=1)
    phone.fill_in_party()
    phone.tap("Почати")
    expect(page.locator(".toast")).to_contain_text("Немає зв’язку")
    phone.tap("Почати")
    phone.expect_records(0, 0)
