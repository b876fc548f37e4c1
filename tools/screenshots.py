"""Remakes the README's pictures by playing a party: `make screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.phone import HOST, SCREEN, Phone, launch_options
from tools.server import ROOT, Server

PICTURES = ROOT / "docs/screenshots"


def take(phone: Phone, name: str) -> None:
    phone.page.wait_for_timeout(1000)  # The goat finishes its nod.
    phone.page.screenshot(path=PICTURES / f"{name}.png")


def play(phone: Phone) -> None:
    phone.start_party()
    for ending, *hands in [("Ґанна", "13"), ("Оля", "31"), ("Риба", "21", "9"), ("Іван", "47"), ("Оля", "7")]:
        phone.enter(ending, *hands)
    take(phone, "party")
    phone.type_round("Іван")
    phone.tap("Кісточки", "6-4", "5-3")
    take(phone, "entry")
    phone.tap("Зберегти")
    take(phone, "end")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as driver:
        context = driver.chromium.launch(**launch_options()).new_context(**SCREEN, device_scale_factor=2)
        phone = Phone(context, f"http://{HOST}:{server.port}")
        play(phone)
        server.environment["LANGUAGE"] = "uk"
        phone.page.emulate_media(color_scheme="dark")
        phone.open(f"/l/{server.command('demo').split()[0]}/records/")
        take(phone, "records")


if __name__ == "__main__":
    main()
