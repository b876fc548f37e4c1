"""What a phone transfers, as Chromium counts it."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Request, sync_playwright

from kozel_scores.pocket.files import pocket_files
from kozel_scores.pocket.folder import write_pocket
from scoring.models import League
from tools.bench import report
from tools.bench.table import Table
from tools.client import Client
from tools.phone import HOST, SCREEN, Phone, find_chromium, launch_options
from tools.server import ROOT
from tools.static_host import StaticHost

APP_KILOBYTES = 120  # The phone's app, in either edition.
PAGE_KILOBYTES = 70
_PICTURE = ROOT / "scoring/static/img/preview.png"
_LEAGUE_PAGES = "new standings history records players share settings settings/rules seasons files import"
_PARTY_PAGES = "menu rules rules/change seats changes rounds"


def measure_weight(client: Client, league: League) -> None:
    if not find_chromium():
        report.row("First loads, and the tap that opens the keypad", "not measured: no Chromium")
        return
    home, party = league.get_absolute_url(), Table(client, league.get_absolute_url()).play(10).party
    pages = {
        "home": "/",
        "league": home,
        "not sent": "/unsent/",
        "pairs’ standings": f"{home}standings/?of=pairs",
    }
    pages |= {
        "player": f"{home}players/{league.players.earliest('pk').pk}/",
        "pair": f"{home}pairs/{league.pairs.earliest('pk').pk}/",
    }
    pages |= {page: f"{home}{page}/" for page in _LEAGUE_PAGES.split()}
    pages |= {f"party’s {page}": f"{party}{page}/" for page in _PARTY_PAGES.split()}
    tournament = league.tournaments.earliest("pk").get_absolute_url()
    of_tournament = ("", "winner/", "screen/", "print/table/", "calendar/", "stages/1/results/")
    pages |= {f"tournament’s {page or 'page'}": tournament + page for page in of_tournament}
    pages["new tournament"] = f"{home}tournaments/new/"
    ended = league.parties.earliest("started").get_absolute_url()
    with sync_playwright() as driver:
        browser = driver.chromium.launch(**launch_options())
        sizes = {page: sum(map(_size, _first_load(browser, client, path)[1])) for page, path in pages.items()}
        watcher = Client(client.connection.port)
        sizes["watcher’s party"] = sum(map(_size, _first_load(browser, watcher, ended)[1]))
        whole = max(sum(map(_size, _first_load(browser, client, path)[1])) for path in (party, ended))
        pocket = _size_of_the_pocket(browser)
        phone, requests = _first_load(browser, client, party)
        requests.clear()
        phone.page.locator("[data-ending]").first.click()
        phone.control("5").wait_for()
        phone.page.wait_for_timeout(500)
        asked = sum("/facts/" not in request.url for request in requests)
    heaviest = max(sizes, key=sizes.__getitem__)
    _report_size("The app at a party, without the season’s data", whole, APP_KILOBYTES)
    _report_size("The pocket edition’s first visit, install icons aside", pocket, APP_KILOBYTES)
    _report_size(
        f"Heaviest first load of {len(sizes)} other pages ({heaviest})", sizes[heaviest], PAGE_KILOBYTES
    )
    # Some messengers show no larger one.
    _report_size("The picture for a link’s preview", _PICTURE.stat().st_size, 300)
    report.row("Tap to open the keypad", f"{asked} requests", "0", met=not asked)


def phone_of(browser: Browser, client: Client, port: int | None = None) -> Phone:
    """A phone with this client's cookies and an empty cache. It uses the client's port unless given one."""
    phone = Phone(browser.new_context(**SCREEN), f"http://{HOST}:{port or client.connection.port}")
    phone.take_cookies(client)
    return phone


def _report_size(what: str, size: int, most_kilobytes: int) -> None:
    report.row(what, f"{size / 1000:.1f} KB", f"{most_kilobytes} KB", met=size <= most_kilobytes * 1000)


def _size_of_the_pocket(browser: Browser) -> int:
    """As its host counts it, so that what the service worker fetches counts too."""
    with tempfile.TemporaryDirectory() as name, StaticHost(Path(name)) as host:
        write_pocket(host.folder, pocket_files())
        with browser.new_context(**SCREEN) as context:
            page = context.new_page()
            page.goto(f"http://localhost:{host.port}{host.path}")
            page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    return sum(size for path, _status, size in host.answers if not path.endswith(".png"))


def _first_load(browser: Browser, client: Client, path: str) -> tuple[Phone, list[Request]]:
    phone = phone_of(browser, client)
    requests: list[Request] = []
    phone.page.on("request", lambda request: requests.append(request))
    _load_whole(phone, path)
    return phone, requests


def _load_whole(phone: Phone, path: str) -> None:
    phone.forgo_holds()  # With a request held, the network is never idle.
    answer = phone.page.goto(phone.address + path, wait_until="networkidle")
    if not (answer and answer.ok):
        raise RuntimeError(f"{path} did not open, so its weight would be that of an error page.")


def _size(request: Request) -> int:
    # The season has a row of its own, and so has the app that the league's page fetches once it is shown.
    if request.resource_type == "fetch" and "/p/" not in request.url:
        return 0
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]
