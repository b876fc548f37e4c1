"""A page whose question is held. tests/browser/logic/ has when and how it asks."""

from playwright.sync_api import expect

from tests.browser.at_the_table import NO_SIGNAL


def test_a_pending_hold_does_not_let_the_page_be_left_but_an_unwell_server_does(phone):
    page = phone.page
    phone.forgive("503", NO_SIGNAL)
    with page.expect_request("**/facts/*wait=*"):
        phone.start_party()
    page.route("**/facts/*", lambda route: route.abort())  # So that "No signal" stays until it is read.
    hotspot = {"content_type": "text/html", "body": "<h1>Log in to our Wi-Fi</h1>"}
    page.route("**/healthz", lambda route: route.fulfill(**hotspot), times=1)
    phone.tap("Ліга")
    expect(page.locator(".freshness")).to_be_visible()
    expect(page.locator("#pulse")).to_contain_text("Немає зв’язку")

    page.unroute("**/facts/*")
    expect(page.locator("#pulse")).to_be_empty()
    page.route("**/healthz", lambda route: route.fulfill(status=503, body="the database is damaged\n"))
    phone.tap("Наша ліга")
    expect(page.locator("#overview")).to_be_attached()
