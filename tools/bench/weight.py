"""What a phone transfers, as Chromium counts it."""

from playwright.sync_api import Browser, Request, sync_playwright

from scoring.models import League
from tools.bench import report
from tools.bench.table import Table
from tools.client import Client
from tools.phone import HOST, SCREEN, Phone, find_chromium, launch_options

_LEAGUE_PAGES = "new standings history records players share settings settings/rules seasons files import"
_PARTY_PAGES = "menu rules rules/change seats changes rounds"


def measure_weight(client: Client, league: League) -> None:
    if not find_chromium():
        report.row("First loads, and the tap that opens the keypad", "not measured: no Chromium")
        return
    home, party = league.get_absolute_url(), Table(client, league.get_absolute_url()).play(10).party
    pages = {"home": "/", "league": home, "party": party, "pairs’ standings": f"{home}standings/?of=pairs"}
    pages |= {
        "player": f"{home}players/{league.players.earliest('pk').pk}/",
        "pair": f"{home}pairs/{league.pairs.earliest('pk').pk}/",
    }
    pages |= {"ended party": league.parties.earliest("started").get_absolute_url()}
    pages |= {page: f"{home}{page}/" for page in _LEAGUE_PAGES.split()}
    pages |= {f"party’s {page}": f"{party}{page}/" for page in _PARTY_PAGES.split()}
    with sync_playwright() as driver:
        browser = driver.chromium.launch(**launch_options())
        sizes = {page: sum(map(_size, _first_load(browser, client, path)[1])) for page, path in pages.items()}
        phone, requests = _first_load(browser, client, party)
        requests.clear()
        phone.page.locator("[data-ending]").first.click()
        phone.control("5").wait_for()
        phone.page.wait_for_timeout(500)
        asked = sum("/live/" not in request.url for request in requests)
    heaviest = max(sizes, key=sizes.__getitem__)
    figure = f"{sizes[heaviest] / 1000:.1f} KB ({heaviest})"
    report.row(
        f"Heaviest first load of {len(pages)} pages, with headers",
        figure,
        "50 KB",
        met=sizes[heaviest] <= 50_000,
    )
    report.row("Tap to open the keypad", f"{asked} requests", "0", met=not asked)


def _first_load(browser: Browser, client: Client, path: str) -> tuple[Phone, list[Request]]:
    phone = Phone(browser.new_context(**SCREEN), f"http://{HOST}:{client.connection.port}")
    phone.context.add_cookies(
        [{"name": name, "value": value, "url": phone.address} for name, value in client.cookies.items()]
    )
    requests: list[Request] = []
    phone.page.on("request", lambda request: requests.append(request))
    answer = phone.page.goto(phone.address + path, wait_until="networkidle")
    if not (answer and answer.ok):
        raise RuntimeError(f"{path} did not open, so its weight would be that of an error page.")
    return phone, requests


def _size(request: Request) -> int:
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]
