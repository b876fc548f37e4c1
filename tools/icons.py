"""Draws the home-screen icons from the SVG one: `python -m tools.icons`."""

from playwright.sync_api import sync_playwright

from tools.phone import launch_options
from tools.server import ROOT

IMAGES = ROOT / "scoring/static/img"


def main() -> None:
    drawing = (IMAGES / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as driver:
        page = driver.chromium.launch(**launch_options()).new_page()
        # Full-bleed and with a margin, since a phone cuts its own shape out of the icon.
        page.set_content(f'<body style="margin: 7vw; background: #14533a; line-height: 0">{drawing}')
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=IMAGES / f"icon-{size}.png")


if __name__ == "__main__":
    main()
