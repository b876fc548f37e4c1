"""From the tap on Save to the frame that shows the new total, against a page that only changes a number."""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from kozel_scores.pocket.files import pocket_files
from kozel_scores.pocket.folder import write_pocket
from tools.bench import report
from tools.bench.slow_phone import ROUNDS, fill_pocket, leave_unsent, party_with_queue, slowed
from tools.bench.weight import phone_of
from tools.client import Client
from tools.phone import HOST, SCREEN, Phone
from tools.static_host import StaticHost

EARLIER_PARTIES = 3
MEASURED_PARTIES = 7
MEASURED_ROUNDS = 3  # The last of each party, with the one that ends it.
PARTIES_HELD = 2000
UNSENT = 1351
LATENCY_MS = 400
MOST_FRAMES = 2
_FRAME_SECONDS = 1 / 60

_BARE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<p class="written">0</p><button id="save" onclick="this.previousSibling.textContent++">Save</button>"""

# Element Timing tells when the frame that first held an element reached the screen. So a dot joins the
# first frame that has another total.
_TIME_THE_NEXT_TAP = """() => {
  const total = () => [...document.querySelectorAll(".written")].map((each) => each.textContent).join();
  const before = total();
  const dot = Object.assign(document.createElement("div"), { textContent: ".", elementTiming: "dot" });
  dot.style.cssText = "position: fixed; top: 0; z-index: 99";
  let tappedAt;
  const look = () => {
    if (total() === before) {
      dot.remove();
      requestAnimationFrame(look);
    } else if (!dot.isConnected) {
      document.documentElement.append(dot);
    }
  };
  const onTap = ({ timeStamp }) => {
    tappedAt = timeStamp;
    document.documentElement.append(dot); // Already, so that it costs no layout of its own.
    requestAnimationFrame(look);
  };
  addEventListener("click", onTap, { once: true, capture: true });
  window.tapTook = new Promise((resolve) => {
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      dot.remove();
      resolve(entries.getEntries()[0].renderTime - tappedAt);
    }).observe({ type: "element" });
  });
  const { x, y, width, height } = document.getElementById("save").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def measure_tapping(browser: Browser, client: Client, large_league: str) -> None:
    port = client.connection.port
    with tempfile.TemporaryDirectory() as folder, StaticHost(Path(folder)) as host:
        write_pocket(host.folder, pocket_files())
        phones = {
            "a new league": in_league(browser, Client(port)),
            f"a league of {PARTIES_HELD:,} parties": in_league(browser, client, large_league),
            f"a league at {LATENCY_MS} ms of latency": _with_latency(in_league(browser, Client(port))),
            f"a league with no signal and {UNSENT:,} items unsent": with_unsent(browser, Client(port)),
            "an empty pocket": in_pocket(browser, host, 0),
            f"a pocket of {PARTIES_HELD:,} parties": in_pocket(browser, host, PARTIES_HELD),
        }
        bare = Phone(browser.new_context(**SCREEN), "")
        bare.page.set_content(_BARE_PAGE)
        seconds, bare_seconds = _play_in_turn(phones, bare)
    for (name, is_last), samples in seconds.items():
        took, against = median(samples), median(bare_seconds)
        frames = (took - against) / _FRAME_SECONDS
        times = f"{took / against:.1f}×: {report.duration(took)} against {report.duration(against)}"
        what = f"Save to {'the goat' if is_last else 'the new total'} in {name}, against a bare page"
        report.row(what, f"{frames:.1f} frames more ({times})", f"{MOST_FRAMES}", met=frames <= MOST_FRAMES)
    for phone in (*phones.values(), bare):
        phone.context.close()


def _play_in_turn(
    phones: dict[str, Phone], bare: Phone
) -> tuple[dict[tuple[str, bool], list[float]], list[float]]:
    """The seconds of each phone's saves, by whether they ended a party, and those of the bare page."""
    seconds: dict[tuple[str, bool], list[float]] = defaultdict(list)
    bare_seconds = []
    for party in range(EARLIER_PARTIES + MEASURED_PARTIES):
        unmeasured = len(ROUNDS) - (0 if party < EARLIER_PARTIES else MEASURED_ROUNDS)
        for phone in phones.values():
            play(phone, ROUNDS[:unmeasured])
        for number in range(unmeasured, len(ROUNDS)):
            for name, phone in phones.items():
                type_round(phone, *ROUNDS[number])
                seconds[name, number == len(ROUNDS) - 1].append(time_save(phone))
                bare_seconds.append(time_save(bare))
        for phone in phones.values():
            phone.click(phone.page.locator("[data-act=winners]"))
    return seconds, bare_seconds


def in_league(browser: Browser, client: Client, league: str = "/") -> Phone:
    party = party_with_queue(client, league)
    phone = phone_of(browser, client)
    phone.open(party)
    return phone


def _with_latency(phone: Phone) -> Phone:
    network = phone.context.new_cdp_session(phone.page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": LATENCY_MS})
    return phone


def with_unsent(browser: Browser, client: Client) -> Phone:
    party = party_with_queue(client)
    phone = phone_of(browser, client)
    leave_unsent(phone, client, party, UNSENT)
    phone.page.route("**/outbox/", lambda route: route.abort())
    phone.open(party)
    phone.lose_signal()
    phone.page.unroute("**/outbox/")
    return phone


def in_pocket(browser: Browser, host: StaticHost, parties: int) -> Phone:
    phone = Phone(browser.new_context(**SCREEN), f"http://{HOST}:{host.port}{host.path}")
    phone.open(fill_pocket(phone, parties))
    return phone


def play(phone: Phone, rounds: list[tuple[int, int]]) -> None:
    for out, pips in rounds:
        phone.page.locator(f"[data-ending=out-{out}-0]").dispatch_event("click")
        for key in str(pips):
            phone.page.locator(f'[data-key="{key}"]').dispatch_event("click")
        phone.page.locator("#save").dispatch_event("click")


def type_round(phone: Phone, out: int, pips: int) -> None:
    phone.page.locator(f"[data-ending=out-{out}-0]").dispatch_event("click")
    phone.tap(*str(pips))


def time_save(phone: Phone) -> float:
    with slowed(phone):
        place = phone.page.evaluate(_TIME_THE_NEXT_TAP)
        phone.page.wait_for_timeout(100)
        phone.page.touchscreen.tap(*place)
        took: float = phone.page.evaluate("window.tapTook")
    phone.page.wait_for_timeout(100)  # What follows a save must not fall into the next phone's time.
    return took / 1000
