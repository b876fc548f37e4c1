from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# Anything that reaches past the screen's edge, unless it is clipped or scrolls on purpose.
# Clipping by the page itself is no excuse: it would excuse everything.
_OVERFLOWING = """width => {
  const isClipped = (each) =>
    each !== document.body &&
    (getComputedStyle(each).overflowX !== "visible" || isClipped(each.parentElement));
  const isPast = ({ left, right }) => left < -1 || right > width + 1;
  const past = [...document.body.querySelectorAll("*")]
    .filter((each) => isPast(each.getBoundingClientRect()) && !isClipped(each.parentElement))
    .map((each) => each.outerHTML.slice(0, 80));
  return document.documentElement.scrollWidth > width ? ["the page", ...past] : past;
}"""


def inspect(phone):
    """The screen as it stands passes axe, light and dark, and nothing on it overflows."""
    page = phone.page
    page.wait_for_load_state()
    expect(page.locator(".settling, .waking")).to_have_count(0)
    assert page.evaluate(_OVERFLOWING, page.viewport_size["width"]) == [], page.url
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    assert len(ids) == len(set(ids)), page.url
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert found.violations_count == 0, f"{page.url}, {scheme}\n{found.generate_report()}"
