from functools import cache

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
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
# What passed is most of the result, and slow to carry out of the browser.
_VIOLATIONS = """async (rules) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...rules });
  return { violations };
}"""
# A theme changes nothing but colours.
_RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


def check_fit(phone):
    """Nothing overflows, and no id repeats. It is enough for a screen that is inspected elsewhere."""
    page = phone.page
    page.wait_for_load_state()
    expect(page.locator(".ignoring-taps, .waking")).to_have_count(0)
    assert page.evaluate(_OVERFLOWING, page.viewport_size["width"]) == [], page.url
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    assert len(ids) == len(set(ids)), page.url


def inspect(phone):
    """The screen as it stands fits, and passes axe in light and dark. It is slow: once for each screen."""
    check_fit(phone)
    page = phone.page
    _load_axe(page)
    for scheme, rules in _RULES.items():
        page.emulate_media(color_scheme=scheme)
        found = AxeResults(page.evaluate(_VIOLATIONS, rules))
        assert found.violations_count == 0, f"{page.url}, {scheme}\n{found.generate_report()}"


def _load_axe(page):
    """As a script, which Chromium compiles once for a phone. `page.evaluate` would compile it every time."""
    if not page.evaluate("'axe' in window"):
        _devtools(page).send("Runtime.evaluate", {"expression": AXE_SCRIPT})


@cache
def _devtools(page):
    """It ends with the page. Detaching it sooner would tell a page with no signal that it is online."""
    return page.context.new_cdp_session(page)
