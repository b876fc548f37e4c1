"""Chromium as a phone on home Wi-Fi, for tests and screenshots."""

import os
import shutil
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ConsoleMessage, Locator, Page, expect

from tools.client import Client

# Localhost is a secure context and a home network is not, so pages are opened under a made-up name.
HOST = "kozel.local"
SCREEN: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "locale": "uk-UA",
}
# Long, for a busy machine. Shorter than a held question, so that news which waits for its end is too late.
PATIENCE_MS = 22_000
PLAYERS = ("Оля", "Іван", "Ґанна", "Євген")
# A list of our own replaces Playwright's. The first line keeps plain HTTP plain and timing steady. The second
# is the browser's own toolbar, which would take over a second of processor time for each phone.
_FEATURES_OFF = (
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,MediaRouter,OptimizationHints,LensOverlay"
)
_HTMX_ENDINGS = ("htmx:afterRequest", "htmx:sendAbort", "htmx:sendError", "htmx:timeout")
_IS_STEADY = """() => !document.body?.classList.contains("ignoring-taps")"""
_SAVE_ROUND = """(ending, hands) => {
  ending.click();
  for (const hand of hands) {
    for (const key of hand) document.querySelector(`[data-key="${key}"]`).click();
    document.getElementById("save").click();
  }
}"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_WITHOUT_HOLDS = """{
  const withoutHold = (address) => address.replace(/&wait=\\d+/, "");
  const realFetch = fetch;
  window.fetch = (address, options) => realFetch(withoutHold(address), options);
  addEventListener("htmx:configRequest", ({ detail }) => (detail.path = withoutHold(detail.path)));
}"""


def find_chromium() -> str | None:
    names = (os.environ.get("KOZEL_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def find_headless_shell() -> str | None:
    """Chromium's engine without the browser around it, where a phone costs less."""
    return None if os.environ.get("KOZEL_CHROMIUM") else shutil.which("chromium-headless-shell")


def launch_options(program: str | None = None) -> dict[str, Any]:
    loopback_only = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    return {
        "executable_path": program or find_chromium(),
        "args": [
            f"--host-resolver-rules={loopback_only}",
            "--no-proxy-server",
            "--disable-quic",
            "--disable-gpu",
            f"--disable-features={_FEATURES_OFF}",
        ],
        "ignore_default_args": ["--disable-back-forward-cache"],
    }


class Phone:
    """What a scorer does, in the words on the Ukrainian screens."""

    def __init__(self, context: BrowserContext, address: str) -> None:
        self.context, self.address = context, address
        self.page: Page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors: list[str] = []
        self.forgiven: tuple[str, ...] = ()
        self.page.on("console", self._logged)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, path: str = "/") -> None:
        self.page.goto(path if "://" in path else self.address + path)

    def control(self, label: str) -> Locator:
        button, link = (self.page.get_by_role(role, name=label, exact=True) for role in ("button", "link"))
        return button.or_(link).first

    def tap(self, *labels: str) -> None:
        for label in labels:
            if label.isdigit():
                self.click(self.page.locator(f'[data-key="{label}"]'))
            else:
                self.click(self.control(label))
                # The party page tries the server before it follows a link, and htmx may be at work.
                expect(self.page.locator("body.leaving, .at-work")).to_have_count(0)
                self.page.wait_for_load_state()  # A click waits only until the next page begins.

    def click(self, control: Locator) -> None:
        self.wait_until_steady()
        control.click()

    def wait_until_steady(self) -> None:
        """Waits out the guard against double taps, which a click would try again and again to get past."""
        self.page.wait_for_function(_IS_STEADY, polling=20)

    def start_party(self, *names: str, alone: bool = False, **settings: str) -> None:
        """Opens the first party of a new league, as its owner. The form costs a page more."""
        founder = Client(urlsplit(self.address).port or 80)
        zone = self.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")
        mode = "alone" if alone else "pairs"
        party = founder.start_party([*(names or PLAYERS)], "/", mode=mode, time_zone=zone, **settings)
        founder.connection.close()
        self.take_cookies(founder)
        self.open(party)
        self.wait_until_ready()

    def start_party_from_home(self) -> None:
        self.open()
        self.fill_in_party()
        self.tap("Почати")
        expect(self.page.locator("#board")).to_be_visible()
        self.wait_until_ready()

    def take_cookies(self, client: Client) -> None:
        self.context.add_cookies(
            [{"name": name, "value": value, "url": self.address} for name, value in client.cookies.items()]
        )

    def fill_in_party(self, *names: str, alone: bool = False, **settings: str) -> None:
        if alone:
            self.page.get_by_label("Кожен за себе").check()
        for chair, name in enumerate(names or PLAYERS, 1):
            self.page.get_by_label(f"Гравець {chair}").fill(name)
        if settings:
            self.open_rules()
            self.page.get_by_text("Інші правила", exact=True).click()
        for key, value in settings.items():
            self.set_rule(key, value)

    def open_rules(self) -> None:
        """Those of the New party form, which are folded into a line."""
        if self.page.locator("#rule-choices:not([open])").count():
            self.click(self.page.locator("#rule-choices > summary"))

    def set_rule(self, key: str, value: str) -> None:
        field = self.page.locator(f"[name={key}]")
        if value.isdigit() or key == "name":
            field.fill(value)
        else:
            field.select_option(value)

    def wait_until_ready(self) -> None:
        """Until a party page has loaded, and so has all that it needs for no signal."""
        self.page.wait_for_selector("#board", state="attached")
        self.page.wait_for_load_state()

    def forgo_holds(self) -> None:
        """Pages opened from now on ask each second. While a question is held, the network is never idle."""
        self.page.add_init_script(_WITHOUT_HOLDS)

    def set_hidden(self, is_hidden: bool) -> None:
        """Tells the page so, since Playwright keeps every page visible."""
        self.page.evaluate(_SET_HIDDEN, is_hidden)

    def lose_signal(self) -> None:
        self.wait_until_ready()
        self.forgive("net::ERR")
        self.context.set_offline(True)

    def regain_signal(self) -> None:
        self.context.set_offline(False)

    def type_round(self, ending: str, *hands: str) -> None:
        self.click(self._key_of(ending))
        for index, hand in enumerate(hands):
            self.tap(*(["Далі"] if index else []), *hand)

    def save(self, ending: str, *hands: str) -> None:
        """Taps from within the page, which costs a third as much. `type_round` taps as a finger does."""
        self._key_of(ending).evaluate(_SAVE_ROUND, hands)

    def enter(self, ending: str, *hands: str) -> None:
        """Enters a round and waits until the server has it and the outbox is empty."""
        rounds = self._count_rounds()
        self.save(ending, *hands)
        expect(self.page.locator(".round:not(.unsent)")).to_have_count(rounds + 1)
        self.expect_all_sent()  # A poll can bring the round before its own answer comes.

    def undo(self) -> None:
        self.tap(f"Стерти кон {self._count_rounds()}")

    def answer(self, title: str) -> Locator:
        """One of the answers to a question, with the total that it gives."""
        return self.page.locator(".answer", has=self.page.get_by_text(title, exact=True))

    def expect_all_sent(self) -> None:
        expect(self.page.locator("#unsent a")).to_have_count(0, timeout=30_000)

    def open_round(self, number: int) -> None:
        self.click(self.page.locator(".round summary").nth(number - 1))

    def expect_records(self, *records: int) -> None:
        expect(self.page.locator(".records .written")).to_have_text([str(record) for record in records])

    def forgive(self, *signs: str) -> None:
        """The browser logs every refused or failed request, even one that a test provokes."""
        self.forgiven += signs

    def _key_of(self, ending: str) -> Locator:
        self.page.wait_for_load_state()
        return self.page.locator(".controls").get_by_role("link", name=ending, exact=True)

    def _count_rounds(self) -> int:
        self.page.wait_for_load_state()
        return self.page.locator(".round").count()

    def _logged(self, message: ConsoleMessage) -> None:
        # htmx names each event of a request that was dropped or failed. The browser logs a failure too.
        if message.type == "error" and not message.text.startswith(_HTMX_ENDINGS):
            self.errors.append(message.text)
