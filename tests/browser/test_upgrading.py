"""What a phone can reopen with no signal once the server has been upgraded."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_service_worker import start_kept_party
from tests.cast import copy_source
from tests.prepared import prepared
from tools.server import Server

NEW_COLOUR = "rgb(1, 2, 3)"
TRY_TO_INSTALL = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((go) => setTimeout(go, 20));
}"""
HAS_ONE_WAITING = "navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"


class OldWorker:
    """The service worker that a phone has now."""

    def __init__(self, phone):
        self.page, self.versions = phone.page, []
        [self.cache] = self.page.evaluate("caches.keys()")
        self.devtools = phone.context.new_cdp_session(self.page)
        self.devtools.on("ServiceWorker.workerVersionUpdated", self._note)
        self.devtools.send("ServiceWorker.enable")

    def _note(self, news):
        self.versions += [int(each["versionId"]) for each in news["versions"]]

    def wait_until_replaced(self):
        """Chromium may keep it running while the new one waits, so it is stopped, and it alone."""
        for _ in range(120):
            if self.cache not in self.page.evaluate("caches.keys()"):
                return
            self.devtools.send("ServiceWorker.stopWorker", {"versionId": str(min(self.versions))})
            self.page.wait_for_timeout(250)
        pytest.fail("the new service worker never took over")


def upgrade(server):
    server.kill()
    with (server.cwd / "scoring/static/bundles/css/party/all.css").open("a") as styles:
        styles.write(f".prompt {{ color: {NEW_COLOUR}; }}")
    server.start()


def reopen_the_party(phone):
    phone.open()
    expect(phone.page.get_by_text("Це рахунок, який знає цей телефон")).to_be_visible()
    phone.page.locator(".table-card").click()
    phone.expect_records(0, 13)
    phone.wait_until_ready()


@pytest.fixture
def own_server(phone, tmp_path):
    """The phone has kept a party of this server, and has left its page, which would ask to be kept anew."""
    copy_source(tmp_path)
    with Server(prepared(tmp_path / "data"), cwd=tmp_path) as server:
        phone.address = f"http://localhost:{server.port}"
        start_kept_party(phone)
        phone.enter("Оля", "13")
        phone.open("/how-to-play/")
        yield server


def test_a_kept_party_reopens_with_the_new_files(phone, own_server):
    old = OldWorker(phone)
    upgrade(own_server)
    phone.page.evaluate(TRY_TO_INSTALL)
    old.wait_until_replaced()
    own_server.kill()
    reopen_the_party(phone)
    expect(phone.page.locator(".prompt")).to_have_css("color", NEW_COLOUR)
    assert old.cache not in phone.page.evaluate("caches.keys()")


def test_an_upgrade_that_cannot_fetch_a_kept_page_leaves_the_old_files(phone, own_server):
    phone.context.route("**/app/", lambda route: route.fulfill(status=502))
    upgrade(own_server)
    phone.page.evaluate(TRY_TO_INSTALL)
    assert not phone.page.evaluate(HAS_ONE_WAITING)
    own_server.kill()
    reopen_the_party(phone)
    expect(phone.page.locator(".prompt")).not_to_have_css("color", NEW_COLOUR)
