"""A phone that holds the pocket edition."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tools.phone import Phone
from tools.server import ROOT

PARTY = "kozel:pocket:party:"
PACKING = (ROOT / "scoring/static/js/pocket/packing.js").read_text("utf-8").replace("export ", "")
_STORED = f"""() => {{
  {PACKING}
  return Object.keys(localStorage)
    .filter((key) => key.startsWith("{PARTY}"))
    .map((key) => [key.slice(-36), JSON.parse(localStorage[key])])
    .map(([id, stored]) => ({{ id, ...(stored.text ? unpacked(stored.text) : stored) }}))
    .map(({{ value, ...rest }}) => ({{ party: value && {{ id: rest.id, ...value }}, ...rest }}))
    .filter(({{ party }}) => party);
}}"""


class Pocket(Phone):
    def open(self, path=""):
        super().open(path)
        expect(self.page.locator("#advice")).to_be_attached()

    def reload(self):
        self.page.reload()
        expect(self.page.locator("#advice")).to_be_attached()

    def wait_until_kept(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller !== null")

    def another_tab(self):
        tab = Pocket(self.context, self.address)
        tab.errors = self.errors
        tab.open(self.page.url)
        return tab

    def start(self, *names, alone=False, **settings):
        self.fill_in_party(*names, alone=alone, **settings)
        self.tap("Почати")
        expect(self.page.locator("#board .controls")).to_be_visible()

    def play(self, *penalties):
        """Оля goes out every time."""
        for pips in penalties:
            self.enter("Оля", str(pips))

    def retype(self, pips):
        self.tap(*str(pips), "Зберегти")

    def act_on_round(self, number, label):
        round_ = self.page.locator(".round").nth(number - 1)
        if round_.get_attribute("open") is None:
            self.open_round(number)
        round_.locator("[data-act]", has_text=label).click()

    def go_to_copies(self):
        if self.page.url.endswith("#copies"):
            return
        if self.control("Меню партії").is_visible():
            self.tap("Меню партії")
        self.page.locator("[data-panel=copies]:visible").last.click()

    def save_copy(self, folder):
        self.go_to_copies()
        with self.page.expect_download() as download:
            self.page.locator("[data-download]").click()
        self.tap("Так, файл є")
        path = Path(folder) / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def open_copy(self, content, name="copy.json"):
        opener = self.page.locator("[data-open]:visible")
        if not opener.count():
            self.go_to_copies()
        buffer = content if isinstance(content, bytes) else json.dumps(content, ensure_ascii=False).encode()
        with self.page.expect_file_chooser() as chooser:
            opener.last.click()
        with TemporaryDirectory() as folder:  # The browser reads a file far sooner than it is handed one.
            (path := Path(folder, name)).write_bytes(buffer)
            chooser.value.set_files(path)
            self.page.wait_for_function("() => document.getElementById('copy').value === ''")

    def rename(self, old, new):
        self.open("#players")
        self.click(self.page.locator(f'[data-name="{old}"]'))
        self.page.get_by_label("Ім’я").fill(new)
        self.click(self.answer("Зберегти"))

    def stored(self):
        """What is kept of each party, the oldest first. It seats people under the names they first had."""
        return sorted(self.page.evaluate(_STORED), key=lambda each: each["party"]["started"])

    def expect_report(self, text):
        expect(self.page.locator("#report")).to_contain_text(text)

    def expect_toast(self, text):
        expect(self.page.locator(".toast")).to_contain_text(text)


def penalties_in(party):
    return [pips for played in party["rounds"] for pips in played["hands"] if pips is not None]
