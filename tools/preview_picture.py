"""Draws the picture that a messenger shows for a link: `python -m tools.preview_picture`.

It is the top of a card, with no words, so it suits every language and reveals nothing.
"""

import base64

from playwright.sync_api import sync_playwright

from tools.phone import launch_options
from tools.server import ROOT

STATIC = ROOT / "scoring/static"

_DRAW = """async () => {
  const { drawFelt } = await import("/js/card/figures.js");
  const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 630 });
  drawFelt(canvas.getContext("2d"), "goat", 315, 480);
  return canvas.toDataURL().split(",")[1];
}"""


def main() -> None:
    with sync_playwright() as driver:
        page = driver.chromium.launch(**launch_options()).new_page()
        # The files come straight from the disk, with no server.
        page.route("**/js/**", lambda route: route.fulfill(path=STATIC / route.request.url.split("/", 3)[3]))
        page.route("http://localhost/", lambda route: route.fulfill(path=ROOT / "templates/_drawings.html"))
        page.goto("http://localhost/")
        (STATIC / "img/preview.png").write_bytes(base64.b64decode(page.evaluate(_DRAW)))


if __name__ == "__main__":
    main()
