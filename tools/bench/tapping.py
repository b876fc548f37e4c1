"""From the tap on Save to the new total on screen, with a slow network and with a quick one."""

from statistics import median

from playwright.sync_api import sync_playwright

from scoring.models import League
from tools.bench import report
from tools.bench.table import Table
from tools.bench.weight import phone_of
from tools.client import Client
from tools.phone import Phone, find_chromium, launch_options

SAMPLES = 15
LATENCY_MS = 400
FRAME_SECONDS = 1 / 60
MOST_TIMES = 1.2

# From the click's own time stamp to the first frame that holds another total.
_TIME_THE_NEXT_TAP = """() => {
  const total = () => [...document.querySelectorAll(".written")].map((each) => each.textContent).join();
  const before = total();
  window.tapTook = new Promise((resolve) => {
    const onTap = ({ timeStamp }) => {
      const look = () =>
        total() === before ? requestAnimationFrame(look) : resolve(performance.now() - timeStamp);
      requestAnimationFrame(look);
    };
    addEventListener("click", onTap, { once: true, capture: true });
  });
}"""


def measure_tapping(client: Client, league: League) -> None:
    what = f"Tap to new total, at {LATENCY_MS} ms of latency against none"
    if not find_chromium():
        report.row(what, "not measured: no Chromium")
        return
    seconds: dict[int, list[float]] = {0: [], LATENCY_MS: []}
    with sync_playwright() as driver:
        phone = phone_of(driver.chromium.launch(**launch_options()), client)
        phone.open(Table(client, league.get_absolute_url()).party)
        network = phone.context.new_cdp_session(phone.page)
        network.send("Network.enable")
        for latency in [*seconds] * SAMPLES:
            unthrottled = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
            network.send("Network.emulateNetworkConditions", unthrottled | {"latency": latency})
            seconds[latency].append(_time_a_save(phone))
    slow, quick = median(seconds[LATENCY_MS]), median(seconds[0])
    figure = f"{slow / quick:.1f}× ({report.duration(slow)} against {report.duration(quick)})"
    report.row(what, figure, f"{MOST_TIMES}× and a frame", met=slow <= quick * MOST_TIMES + FRAME_SECONDS)


def _time_a_save(phone: Phone) -> float:
    phone.type_round("Риба", "14", "2")
    phone.page.evaluate(_TIME_THE_NEXT_TAP)
    phone.tap("Зберегти")
    took: float = phone.page.evaluate("window.tapTook")
    phone.page.locator("#unsent a").wait_for(state="detached")
    return took / 1000
