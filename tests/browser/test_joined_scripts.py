"""The party page's scripts, which the server joins into a few files."""

import re

from playwright.sync_api import expect

from scoring.hosting.joined_scripts import JOINED
from tests.browser.at_the_table import expect_on_the_sheet, save_hands
from tests.browser.joined_modules import address_of, party_joiner
from tests.site.test_installed_app import IPHONE

FETCHED = "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)"


def scripts_fetched(phone):
    found = (re.fullmatch(r"/static/(.*)\.\w{12}\.js", path) for path in phone.page.evaluate(FETCHED))
    return {f"{script[1]}.js" for script in found if script}


def reload_with_panels_of_another_build(phone, server):
    """Only this once: the next time, the page and its panels are of one build."""
    panels = phone.page.evaluate("fetch('../../panels/').then((answer) => answer.text())")
    other = panels.replace(address_of(JOINED[0], server), "/static/js/party/page.0123456789ab.js")
    phone.page.route("**/panels/", lambda route: route.fulfill(body=other, content_type="text/html"), times=1)
    with phone.page.expect_request_finished(lambda request: request.url.endswith("/panels/")):
        phone.page.reload()


def test_no_module_comes_both_joined_and_by_itself(new_phone):
    """If one does, the page has a new script tag, which `_ALSO_ON_THE_PAGE` must name."""
    phone = new_phone(user_agent=IPHONE)  # It gets the most scripts.
    phone.start_party()
    assert scripts_fetched(phone) & party_joiner().holders.keys() == set(JOINED)


def test_panels_of_another_build_are_left_alone(phone, server):
    phone.start_party()
    reload_with_panels_of_another_build(phone, server)
    save_hands(phone, 21)
    expect_on_the_sheet(phone, 21)
    assert scripts_fetched(phone) & set(JOINED) == {JOINED[0]}


def test_a_page_without_its_panels_reloads_for_a_question(two_phones, server):
    first, second = two_phones
    reload_with_panels_of_another_build(second, server)
    second.forgive("net::ERR")
    second.page.route("**/outbox/", lambda route: route.abort())
    save_hands(second, 25)
    first.enter("Оля", "21")
    second.page.unroute("**/outbox/")
    expect(second.answer("Правильно на аркуші")).to_be_visible()
