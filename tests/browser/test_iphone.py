"""Safari and the app on the home screen. Each is a context of its own, which only calls itself an iPhone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import NO_SIGNAL, expect_on_the_sheet, league_address, save_hands
from tests.browser.inspection import inspect
from tests.browser.test_service_worker import switched_off, wait_until_kept
from tests.site.test_installed_app import IPHONE


@pytest.fixture
def new_iphone(new_phone):
    def make(*, installed, **options):
        phone = new_phone(user_agent=IPHONE, **options)
        phone.context.add_init_script(f"navigator.standalone = {json.dumps(installed)}")
        return phone

    return make


def test_the_installed_app_opens_with_the_league_and_again_with_no_signal(new_iphone, server):
    safari, app = (new_iphone(installed=installed, host="localhost") for installed in (False, True))
    safari.start_party()
    safari.enter("Оля", "13")
    manifest = safari.context.new_cdp_session(safari.page).send("Page.getAppManifest")
    start = json.loads(manifest["data"])["start_url"]
    safari.page.close()

    app.forgive(NO_SIGNAL)
    app.open(start)
    expect(app.page).to_have_url(app.address + "/")
    expect(app.page.locator(".toast")).to_contain_text("Safari")
    app.page.locator(".table-card").click()
    app.enter("Оля", "21")
    wait_until_kept(app, "table-card", "/")
    wait_until_kept(app, "Оля")
    app.open(start)
    expect(app.page.locator(".table-side b")).to_have_text(["0", "34"])
    expect(app.page.locator(".toast")).to_have_count(0)

    with switched_off(server):
        app.open(start)
        app.page.locator(".table-card").click()
        save_hands(app, 14)
    expect_on_the_sheet(app, 13, 21, 14)


def test_an_app_installed_before_the_league_takes_safaris_link(new_iphone):
    safari, app = new_iphone(installed=False), new_iphone(installed=True)
    safari.open()
    expect(safari.page.locator("#from-safari")).to_be_hidden()
    safari.start_party()
    safari.open(league_address(safari) + "share/")
    link = safari.control("Продовжити в іншому браузері").get_attribute("data-copy")
    app.open()
    inspect(app)
    app.page.get_by_label("Посилання").fill(link)
    app.tap("Приєднатися")
    expect(app.page.locator(".role")).to_contain_text("Власник")


def test_safari_warns_a_scorer_who_holds_unsent_rounds(new_iphone):
    # What Safari's toolbars leave of an iPhone 8.
    safari = new_iphone(installed=False, viewport={"width": 375, "height": 553})
    app = new_iphone(installed=True)
    for phone in (app, safari):
        phone.start_party()
        phone.lose_signal()
        save_hands(phone, 13)
    warning = safari.page.locator("#safari-warning")
    expect(warning).to_contain_text("Safari зітре ненадіслані кони")
    expect(warning).to_be_visible()
    expect(safari.control("Риба")).to_be_in_viewport(ratio=1)
    inspect(safari)
    expect(app.page.locator("#safari-warning")).to_be_hidden()
    safari.tap("Зрозуміло")
    expect(warning).to_be_hidden()

    for phone in (app, safari):
        phone.tap("Не надіслано: 1")
        expect(phone.page.locator(".waiting-item")).to_be_visible()
    expect(safari.page.locator("#panel")).to_contain_text("Safari зітре")
    expect(app.page.locator("#panel")).not_to_contain_text("Safari")
