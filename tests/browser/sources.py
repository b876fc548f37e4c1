"""Lets a test import the scripts' sources, from `/js/`. A bundle keeps its modules to itself."""

from urllib.parse import urlsplit

from tools.phone import HOST
from tools.server import ROOT

SCRIPTS = ROOT / "scoring/static/js"
# Testing needs no Node, and only the bundles hold idiomorph. The journeys run those.
_WITHOUT_IDIOMORPH = (
    'import { Idiomorph } from "idiomorph";',
    """const Idiomorph = { morph: (old, fresh, { morphStyle }) =>
      old[morphStyle === "outerHTML" ? "replaceWith" : "replaceChildren"](...fresh) };""",
)
_EXPORTS_OF = """async (names) => {
  const modules = await Promise.all(names.map((name) => import(`/js/${name}.js`)));
  window.kit = Object.assign({}, ...modules);
}"""


def serve_sources(page):
    def answer(route):
        source = (SCRIPTS / urlsplit(route.request.url).path.removeprefix("/js/")).read_text("utf-8")
        route.fulfill(body=source.replace(*_WITHOUT_IDIOMORPH), content_type="text/javascript")

    page.route(lambda address: urlsplit(address).path.startswith("/js/"), answer)


def open_without_server(page, markup=""):
    """Each call begins afresh, with no module loaded."""
    serve_sources(page)
    page.route(f"http://{HOST}/", lambda route: route.fulfill(content_type="text/html"), times=1)
    page.goto(f"http://{HOST}/")
    page.set_content(markup)


def load_kit(page, *modules):
    """Puts all that they export into the page's `kit`."""
    page.evaluate(_EXPORTS_OF, modules)
