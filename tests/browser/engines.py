"""Firefox and WebKit behind one small interface. Playwright drives only its own builds of them."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from tools.phone import HOST
from tools.server import free_port

PATIENCE_SECONDS = 30

_FIND = """
const [selector, text] = arguments;
const isBusy = document.readyState !== "complete" || document.querySelector(".ignoring-taps, .leaving");
const fits = (each) => each.getClientRects().length && (text === null || each.textContent.trim() === text);
const found = isBusy ? null : [...document.querySelectorAll(selector)].find(fits);
found?.scrollIntoView({ block: "center" });
return found ?? null;
"""
_TEXTS = """
const shown = [...document.querySelectorAll(arguments[0])].filter((each) => each.getClientRects().length);
return shown.map((each) => each.textContent.trim());
"""
_NOTE_ERRORS = """
if (window.noted) return;
window.noted = [];
addEventListener("error", (event) => noted.push(event.message));
addEventListener("unhandledrejection", (event) => noted.push(String(event.reason)));
"""


class Engine:
    """One window, in Ukrainian. Each step waits until it can be done, with real clicks and keys."""

    def __init__(self, driver, go_to, run, host):
        self.driver, self._go_to, self._run = driver, go_to, run
        # A name for loopback. Firefox's is no secure context, as on home Wi-Fi; `localhost` works in both.
        self.host = host

    def open(self, url):
        self._go_to(url)

    def reopen(self):
        """The driver's own reload would pass the service worker by."""
        self._go_to(self.run("return location.href"))

    def run(self, script, *arguments):
        """The body of a function, in the page. A promise that it returns is awaited."""
        return self._run(script, arguments)

    def find(self, selector, text=None):
        return self._until(lambda: self.run(_FIND, selector, text), bool, f"{selector} {text or ''}")

    def tap(self, *labels, within="body"):
        for label in labels:
            self.find(f"{within} :is(a, button, summary, label)", label).click()

    def fill(self, selector, text):
        self.find(selector).send_keys(text)

    def save(self, ending, *hands):
        """Enters a round on the keypad."""
        self.tap(ending, within=".controls")
        for index, hand in enumerate(hands):
            self.tap(*(["Далі"] if index else []), *hand, within="#entry")
        self.tap("Зберегти")

    def expect(self, selector, *texts):
        """Just these texts are shown in what the selector finds."""
        self._until(
            lambda: self.run(_TEXTS, selector), lambda seen: seen == list(texts), f"{selector} to be {texts}"
        )

    def expect_records(self, *records):
        self.expect(".records .written", *map(str, records))

    def wait_until(self, script):
        self._until(lambda: self.run(script), bool, script)

    def wait_until_ready(self):
        """Until the party page has all that it needs for no signal."""
        self.wait_until("return document.querySelector('#panel') !== null")

    def errors(self):
        """What the page's scripts have thrown since this was first asked of the page."""
        self.run(_NOTE_ERRORS)
        return self.run("return noted")

    def _until(self, look, is_right, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_right(seen := look()):
            if time.monotonic() > deadline:
                page = self.run("return document.body.innerText")
                pytest.fail(f"Waited for {what}, and last saw {seen!r}. The page says:\n{page}")
            time.sleep(0.05)
        return seen


@contextmanager
def firefox(folder):
    program = _program("firefox-esr", "firefox")
    marionette = pytest.importorskip("marionette_driver.marionette")
    port = free_port()
    with _dead_proxy() as proxy_port:
        preferences = {
            "marionette.port": port,
            "intl.accept_languages": "uk",
            "network.dns.localDomains": HOST,
            # Whatever is not ours goes to the proxy, unresolved.
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": proxy_port,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": proxy_port,
            "network.proxy.no_proxies_on": HOST,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.forceResolve": "127.0.0.1",
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "dom.push.connection.enabled": False,
            "dom.security.https_first": False,
        }
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()
        )
        (folder / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
        variables = _environment(folder) | {"MOZ_CRASHREPORTER_DISABLE": "1"}
        with _running(command, folder / "firefox.log", env=variables):
            driver = marionette.Marionette("127.0.0.1", port=port)
            driver.raise_for_port(timeout=60)
            driver.start_session()
            driver.set_window_rect(width=500, height=800)
            try:
                yield Engine(
                    driver,
                    driver.navigate,
                    lambda script, arguments: driver.execute_script(script, arguments, sandbox=None),
                    HOST,
                )
            finally:
                driver.delete_session()


@contextmanager
def webkit(folder):
    program = _program("WebKitWebDriver")
    webdriver = pytest.importorskip("selenium.webdriver")
    # WebKit asks for the language of its locale's name, and the system may have no Ukrainian one.
    (folder / "uk_UA.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    with _screen(folder) as display:
        variables = _environment(folder) | {
            "DISPLAY": display,
            "LC_ALL": "uk_UA.UTF-8",
            "LOCPATH": str(folder),
        }
        # Given the driver's path, selenium does not run its manager, which downloads and reports.
        service = webdriver.WebKitGTKService(program, env=variables, log_output=str(folder / "webkit.log"))
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(500, 800)
            yield Engine(
                driver,
                driver.get,
                lambda script, arguments: driver.execute_script(script, *arguments),
                "localhost",
            )


ENGINES = [firefox, webkit]


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on PATH")


def _environment(folder):
    """With a home of its own, and no proxy of the system's."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder)}


@contextmanager
def _dead_proxy():
    """A port that is ours and refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _running(command, log, **options):
    with (
        log.open("wb") as stream,
        subprocess.Popen(command, **({"stdout": stream} | options), stderr=stream) as process,
    ):
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _screen(folder):
    """Xvfb finds a free display, and prints its number once it is ready."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x900x24", "-nolisten", "tcp"]
    with _running(command, folder / "xvfb.log", stdout=subprocess.PIPE) as process:
        yield f":{int(process.stdout.readline())}"
