"""What sending an item costs the phone's processor, with a long outbox against a short one."""

from statistics import median

from playwright.sync_api import Browser, CDPSession, Response

from tools.bench import report
from tools.bench.slow_phone import leave_unsent, party_with_queue, slowed
from tools.bench.weight import phone_of
from tools.client import Client

FEW, MANY = 46, 1351
MOST_SENT = 3 * FEW  # So that the long outbox is still long at the end.
SAMPLES = 3
MOST_TIMES = 1.5
PAGES = {"a party’s page": "{party}", "the home page": "/", "the list of what is not sent": "/unsent/"}


def measure_sending(browser: Browser, port: int) -> None:
    for name, address in PAGES.items():
        seconds: dict[int, list[float]] = {FEW: [], MANY: []}
        for waiting in [*seconds] * SAMPLES:
            seconds[waiting].append(seconds_for_an_item(browser, port, address, waiting))
        what = f"Sending an item from {name}, with {MANY:,} waiting against {FEW}"
        report.ratio(what, median(seconds[MANY]), median(seconds[FEW]), MOST_TIMES)


def seconds_for_an_item(browser: Browser, port: int, address: str, waiting: int) -> float:
    founder = Client(port)
    party = party_with_queue(founder)
    phone = phone_of(browser, founder)
    leave_unsent(phone, founder, party, waiting)
    phone.page.route("**/outbox/", lambda route: route.abort())
    with phone.page.expect_event("requestfailed"):
        phone.open(address.format(party=party))
    phone.context.set_offline(True)
    phone.page.unroute("**/outbox/")
    phone.page.wait_for_timeout(1000)
    confirmed: list[Response] = []
    phone.page.on("response", lambda reply: confirmed.append(reply) if _confirms(reply) else None)
    with slowed(phone) as session:
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        before = _busy_seconds(session)
        phone.regain_signal()
        phone.page.wait_for_event(
            "response", lambda _reply: len(confirmed) >= min(waiting, MOST_SENT), timeout=300_000
        )
        seconds = (_busy_seconds(session) - before) / len(confirmed)
    phone.context.close()
    return seconds


def _confirms(reply: Response) -> bool:
    return reply.url.endswith("/outbox/") and reply.ok


def _busy_seconds(session: CDPSession) -> float:
    """Of the page's main thread: scripts, styles, layout and painting."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))
