"""The pocket edition on a web host: its first visit, its languages, installing, and a new build."""

import pytest
from playwright.sync_api import expect

from kozel_scores.pocket.files import BUILD_FOLDER
from kozel_scores.pocket.folder import write_pocket
from tests.browser.engines import ENGINES
from tests.browser.old_phone import refuse_new_syntax
from tools.phone import PLAYERS, SCREEN

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => setTimeout(go, 20));
  return worker.state;
}"""


def rebuilt(built, mark):
    """The same files as another build, which shows its mark."""
    (old,) = {found[0] for name in built if (found := BUILD_FOLDER.match(name))}
    new = f"app-{mark:010}"
    files = {name.replace(old, new): text.replace(old.encode(), new.encode()) for name, text in built.items()}
    files[f"{new}/pocket.js"] += f";window.mark={mark};".encode()
    return files


def test_the_first_visit_stays_under_its_path(pocket, host):
    pocket.wait_until_kept()
    assert [answer for answer in host.answers if answer[1] >= 400] == []


def test_either_language_opens_with_no_signal_and_the_choice_lasts(new_pocket, host):
    for locale, title in [("ru-RU", "Нова партія"), ("de-DE", "Нова партія"), ("en-GB", "New party")]:
        pocket = new_pocket(locale=locale)
        expect(pocket.page.locator("#next-party h2")).to_have_text(title)
    expect(pocket.page.locator("#below-form")).to_contain_text("opens with no signal")
    pocket.wait_until_kept()
    host.stop()
    pocket.tap("Українська")
    expect(pocket.page.locator("html")).to_have_attribute("lang", "uk")
    pocket.open("index.html")
    pocket.start()
    pocket.play(5)
    expect(pocket.page.locator(".records")).to_contain_text("5 у пам’яті")


@pytest.mark.usefixtures("whole_chromium")
def test_it_is_installable(pocket):
    pocket.wait_until_kept()
    devtools = pocket.context.new_cdp_session(pocket.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in faults if each["errorId"] != "in-incognito"] == []
    manifest = devtools.send("Page.getAppManifest")["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (pocket.address, pocket.address)

    pocket.page.evaluate("""() => {
      const offer = new Event("beforeinstallprompt");
      offer.prompt = () => (window.prompted = true);
      dispatchEvent(offer);
    }""")
    pocket.tap("Додати на головний екран")
    assert pocket.page.evaluate("window.prompted")


def test_a_new_build_waits_for_the_next_opening_and_keeps_the_party(pocket, host, built):
    pocket.wait_until_kept()
    pocket.start()
    pocket.play(20)
    pocket.type_round("Оля", "3")
    for mark in (1, 2):
        write_pocket(host.folder, rebuilt(built, mark))
        assert pocket.page.evaluate(UPDATE) == "activated"
    pocket.retype(0)
    assert pocket.page.evaluate("window.mark") is None

    # A host that has the new worker and not yet its page leaves the build as it was.
    (host.folder / "service-worker.js").write_bytes(rebuilt(built, 3)["service-worker.js"])
    pocket.page.evaluate(UPDATE)
    pocket.forgive("another build")
    host.stop()
    pocket.reload()
    pocket.expect_records(0, 50)
    assert pocket.page.evaluate("window.mark") == 2
    assert len(pocket.page.evaluate("caches.keys()")) == 2


def test_cleared_caches_are_filled_again(pocket, host):
    pocket.wait_until_kept()
    pocket.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    pocket.reload()
    pocket.page.evaluate("""async () => {
      for (let tries = 0; tries < 500 && !(await caches.match("./")); tries++) {
        await new Promise((go) => setTimeout(go, 20));
      }
    }""")
    host.stop()
    pocket.open("?unseen")
    pocket.start()


def test_a_browser_below_the_floor_is_told_what_it_needs(chromium, host):
    with chromium.new_context(**SCREEN) as context:
        refuse_new_syntax(context)
        page = context.new_page()
        page.goto(f"http://localhost:{host.port}{host.path}")
        expect(page.locator("main p")).to_contain_text(["iOS 13.4 або Chrome 80", "iOS 13.4 or Chrome 80"])


@pytest.mark.parametrize("engine", ENGINES)
def test_a_party_with_no_host_in_firefox_and_webkit(engine, host, tmp_path):
    with engine(tmp_path) as browser:
        browser.open(f"http://localhost:{host.port}{host.path}")
        browser.wait_until("return navigator.serviceWorker.controller !== null")
        host.stop()
        browser.reopen()
        for chair, name in enumerate(PLAYERS, 1):
            browser.fill(f"[name=name{chair}]", name)
        browser.tap("Почати")
        browser.save("Оля", "50")
        browser.reopen()
        assert browser.errors() == []
        browser.save("Іван", "60")
        browser.expect(".goat-name", "Ґанна + Євген")
        browser.find("[data-panel=menu]").click()
        browser.tap("Історія")
        browser.expect(".result b", "0", "110")
        assert browser.errors() == []
