"""Without scripts, the language can be switched after every kind of post, and each address on the way opens.

tests/browser/test_forms.py sends the forms through htmx, and presses Back itself.
"""

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.page_forms import form_in, language_switch_in
from tests.ways import IMPORTS, TABLE, TAKE_AWAY, WAYS, prepare

pytestmark = pytest.mark.slow


class Tab:
    """Keeps a browser's history."""

    def __init__(self, client, address):
        self.client, self.history = client, []
        self.show(client.get(address))

    def show(self, page):
        assert not is_error(page)
        self.page = page
        self.history.append(page.wsgi_request.get_full_path())

    def send(self, action, typed=None):
        form = form_in(self.page, action).typed(**(typed or {}), check=None)
        self.show(form.send(self.client, follow=True))

    def switch_language(self):
        """From another tab, since it leaves a question. A party's page has no switch."""
        if 'id="language"' not in self.page.text:
            return
        other = "uk" if self.page["Content-Language"] == "en" else "en"
        switched = language_switch_in(self.page).typed(language=other).send(self.client, follow=True)
        assert not is_error(switched)
        assert switched["Content-Language"] == other
        self.client.cookies.pop(settings.LANGUAGE_COOKIE_NAME)


def is_error(page):
    return "errors/problem.html" in [template.name for template in page.templates]


def import_a_file(tab, action):
    tab.send(action, {"file": SimpleUploadedFile("old.csv", b"no table")})
    assert tab.page.status_code == 422
    tab.send(action, {"file": SimpleUploadedFile("old.csv", TABLE)})
    tab.send(action)


def send_spoilt_and_then_sound(tab, action, typed, questions):
    form = form_in(tab.page, action).typed(**typed)
    if spoilt := next((name for name in form.texts if name in typed), None) or next(iter(form.texts), None):
        tab.send(action, typed | {spoilt: "x" * 999})
        assert tab.page.status_code == 422
        tab.switch_language()
        typed = typed | {spoilt: form.fields[spoilt]}
    tab.send(action, typed)
    for _ in range(questions):
        tab.switch_language()
        tab.send(action)


@pytest.mark.parametrize("name", [name for name in WAYS if name != "outbox"])  # That one has no page.
def test_the_language_switch_and_the_way_back_meet_no_error(league, owner, name):
    first_page, (*earlier, action), typed = prepare(name, league)
    tab = Tab(owner, first_page)
    for each in earlier:
        tab.send(each)
    if name in IMPORTS:
        import_a_file(tab, action)
    else:
        send_spoilt_and_then_sound(tab, action, typed, WAYS[name].questions)
    assert tab.page.redirect_chain
    tab.switch_language()

    for address in dict.fromkeys([*tab.history, action]):
        page = owner.get(address, follow=True)
        assert page.status_code == 200 or (name in TAKE_AWAY and page.status_code == 404), address
