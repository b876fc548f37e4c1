"""A phone that once had a valid link is told why it has lost its rights. Any other learns nothing."""

import hashlib
import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring import limits
from scoring.core.views import access
from scoring.core.views.access import Role, cookie_name
from scoring.league.services.hidden_leagues import delete_league
from scoring.middleware import polling
from scoring.models import Attempt, FormerKey, League
from tests import cast
from tests.addresses import ROUTES, address, furnish
from tests.fresh_forms import change_league, replace_owner_link, replace_score_link
from tests.page_forms import form_in, open_form
from tests.party.outbox.sending import round_item

ASK = "Ask the owner for a new link."
ASK_AS_OWNER = "Ask whoever replaced it, or whoever runs the server, for the new link."
ONLY_WATCHES = {
    "score": f"The score link was replaced. This phone can only watch now. {ASK}",
    "owner": f"The owner link was replaced. This phone can only watch now. {ASK_AS_OWNER}",
}
CLOSED = {
    "watch": "The league is closed to watchers. Ask the owner to open it again, or for the score link.",
    "score": f"The score link was replaced. The league is closed to watchers. {ASK}",
    "owner": f"The owner link was replaced. The league is closed to watchers. {ASK_AS_OWNER}",
}
REPLACED = {
    "score": f"The score link was replaced. {ASK}",
    "owner": f"The owner link was replaced. {ASK_AS_OWNER}",
}
DELETED = "This league has been deleted, with all its parties."
WITHHELD = f"The league may be closed or deleted, or the link replaced or mistyped. {ASK}"
UNKNOWN_KEY = "a" * 24

PROOFS = ["watch", "score", "owner", "released score", "released owner"]
KEY_HOLDERS = PROOFS[1:]


def holding(league, cookie):
    phone = cast.visitor()
    phone.cookies[cookie_name(league.slug)] = cookie
    return phone


def phone_that_came_by(league, link):
    """`score` opens the score link now, and `released score` holds the cookie that 0.1.0 gave for it."""
    if link.startswith("released"):
        keys = {"watch": "watch", "score": league.score_key, "owner": league.owner_key}
        return holding(league, keys[kind_of(link)])
    phone = cast.visitor()
    phone.get(league.links[link])
    return phone


def kind_of(link):
    return link.removeprefix("released ")


def cookie_of(phone, league):
    return phone.cookies[cookie_name(league.slug)].value


def replace_links(league):
    replace_score_link(league)
    replace_owner_link(league)


def set_closed(league, closed=True):
    change_league(league, name=league.name, time_zone=league.time_zone, closed=closed)


def shut_out(league, link):
    phone = phone_that_came_by(league, link)
    replace_links(league)
    set_closed(league)
    return phone


def visit_of(phone, place):
    return phone.get(place.get_absolute_url()).context["visit"]


def poll(phone, place, seen=""):
    return phone.get(f"{place.get_absolute_url()}live/", {"seen": seen}, headers=cast.HTMX)


def seen_in(answer):
    return re.search(r'data-seen="([^"]+)"', answer.text)[1]


def send_round(phone, party):
    sent = {"item": json.dumps(round_item(party, 25))}
    return phone.post(f"{party.league.get_absolute_url()}outbox/", sent, headers=cast.APP)


def forget_from_home(phone):
    """Posts the form as the home page has it."""
    action, inside = re.search(r'action="([^"]+/forget/)"(.*?)</form>', phone.get("/").text, re.S).groups()
    return phone.post(action, dict(re.findall(r'name="(\w+)" value="([^"]*)"', inside)))


# Replacing a link.


def test_only_the_hash_of_a_replaced_key_is_kept(league):
    old = {"score": league.score_key, "owner": league.owner_key}
    replace_links(league)
    hashes = {kind: hashlib.sha256(key.encode()).hexdigest() for kind, key in old.items()}
    assert dict(league.former_keys.values_list("kind", "digest")) == hashes


def test_two_owners_replace_the_same_link_at_once(league):
    as_read_before = League.objects.get()
    replace_score_link(league)
    phone = phone_that_came_by(league, "released score")
    replace_score_link(as_read_before)
    assert visit_of(phone, league).lost_rights == ONLY_WATCHES["score"]


# The league is open, and the phone only watches.


@pytest.mark.parametrize("link", KEY_HOLDERS)
def test_a_replaced_key_is_explained_wherever_the_phone_looks(league, party, link):
    phone, cause = phone_that_came_by(league, link), ONLY_WATCHES[kind_of(link)]
    replace_links(league)
    assert cause in phone.get("/").text
    assert cause in phone.get(league.get_absolute_url()).text
    assert visit_of(phone, party).lost_rights == cause
    assert cause in phone.get(f"{league.get_absolute_url()}settings/").text
    refused = send_round(phone, party)
    assert refused.status_code == 403
    assert refused.json() == {"reason": "access", "message": cause}
    assert not Attempt.objects.exists()


def test_only_the_other_owners_phone_is_told(league, owner):
    other = phone_that_came_by(league, "owner")
    share = f"{league.get_absolute_url()}share/"
    question = open_form(owner, share, f"{share}owner/replace/").send(owner)
    form_in(question).typed(confirmed="yes").send(owner)
    assert visit_of(other, league).lost_rights == ONLY_WATCHES["owner"]
    assert visit_of(owner, league).lost_rights == ""


def test_a_key_that_the_server_has_no_record_of_is_explained_too(league):
    phone = holding(league, UNKNOWN_KEY)
    what_happened = "The link that this phone came by no longer works."
    assert visit_of(phone, league).lost_rights == f"{what_happened} This phone can only watch now. {ASK}"
    set_closed(league)
    assert poll(phone, league).json()["message"] == f"{what_happened} The league is closed to watchers. {ASK}"


@pytest.mark.parametrize("link", ["watch", "released watch"])
def test_a_watcher_has_lost_nothing(league, party, link):
    phone = phone_that_came_by(league, link)
    replace_links(league)
    assert visit_of(phone, league).lost_rights == ""
    assert send_round(phone, party).json()["message"].startswith("This phone can only watch. To keep score")


@pytest.mark.parametrize("link", [*PROOFS, "released watch"])
def test_a_phone_with_its_rights_costs_no_search_for_former_keys(league, party, link):
    phone = phone_that_came_by(league, link)
    for path in ("/", league.get_absolute_url(), party.get_absolute_url()):
        with CaptureQueriesContext(connection) as queries:
            assert phone.get(path).status_code == 200
        assert [query for query in queries if FormerKey._meta.db_table in query["sql"]] == []


@pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
@pytest.mark.parametrize("link", KEY_HOLDERS)
def test_a_new_link_ends_it_and_rounds_are_taken_again(league, party, link, closed):
    phone = phone_that_came_by(league, link)
    replace_links(league)
    set_closed(league, closed)
    phone.post("/join/", {"link": league.links["score"]})
    assert visit_of(phone, league).lost_rights == ""
    send_round(phone, party)
    assert cast.records(party) == (0, 25)


def test_forgetting_the_league_ends_it(league):
    phone = phone_that_came_by(league, "score")
    replace_links(league)
    phone.post(f"{league.get_absolute_url()}forget/")
    assert visit_of(phone, league).lost_rights == ""


# Polling.


@pytest.fixture
def answers_stay_shared(monkeypatch):
    monkeypatch.setattr(polling, "_SHARED_FOR_SECONDS", 10**9)


def test_an_open_overview_is_told_once_and_then_polls_as_cheaply(league, scorer, django_assert_num_queries):
    seen = seen_in(poll(scorer, league))
    replace_score_link(league)
    told = poll(scorer, league, seen)
    assert ONLY_WATCHES["score"] in told.text
    with django_assert_num_queries(1):
        assert poll(scorer, league, seen_in(told)).content == b""


def test_a_party_page_hears_that_the_loss_was_forgotten(league, party, scorer, watcher):
    replace_score_link(league)
    seen = seen_in(poll(scorer, party))
    assert poll(scorer, party, seen).content == b""
    assert seen_in(poll(watcher, party, seen)) != seen


@pytest.mark.usefixtures("answers_stay_shared")
@pytest.mark.parametrize("order", ["watch score owner", "score owner watch", "owner watch score"])
def test_a_shared_answer_carries_no_other_phones_loss(league, order):
    phones = {link: phone_that_came_by(league, link) for link in order.split()}
    replace_links(league)
    told = {
        link: re.findall(r"The (\w+) link was replaced", poll(phone, league).text)
        for link, phone in phones.items()
    }
    assert told == {"watch": [], "score": ["score"], "owner": ["owner"]}


@pytest.mark.usefixtures("answers_stay_shared")
@pytest.mark.parametrize("order", ["watch score owner", "score owner watch", "owner watch score"])
def test_a_partys_facts_are_polled_in_the_same_way(league, party, order, django_assert_num_queries):
    phones = {link: phone_that_came_by(league, link) for link in order.split()}
    replace_links(league)
    url = f"{party.get_absolute_url()}facts/"
    for link, phone in phones.items():
        facts = phone.get(url, headers=cast.HTMX).json()
        assert facts["lostRights"] == ONLY_WATCHES.get(link, "")
        with django_assert_num_queries(1):
            assert phone.get(url, {"seen": facts["seen"]}, headers=cast.HTMX).content == b""


@pytest.mark.usefixtures("answers_stay_shared")
def test_an_answer_rendered_as_the_link_is_replaced_is_not_shared(league, party, scorer, monkeypatch):
    def replace_and_find(slug):
        replace_score_link(league)
        return League.objects.get(slug=slug)

    with monkeypatch.context() as patched:
        patched.setattr(access, "find_league", replace_and_find)
        lost = seen_in(poll(scorer, party))
    assert seen_in(poll(phone_that_came_by(league, "score"), party)) != lost


# The league is closed or deleted, and the phone has proof.


@pytest.mark.parametrize("link", PROOFS)
def test_a_closed_league_gives_the_cause_to_a_phone_with_proof(league, party, link):
    phone, cause = shut_out(league, link), CLOSED[kind_of(link)]
    page = phone.get(party.get_absolute_url())
    assert page.status_code == 404
    assert cause in page.text
    assert 'href="/join/"' in page.text
    for answer in (poll(phone, league), poll(phone, party), send_round(phone, party)):
        assert answer.status_code == 404
        assert answer.json() == {"reason": "access", "message": cause, "proven": True}
    assert cause in phone.post("/join/", {"link": league.links["watch"]}).text
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("link", PROOFS)
def test_a_phone_with_proof_is_told_even_at_a_throttled_address(league, party, link, monkeypatch):
    monkeypatch.setattr(limits, "ATTEMPTS_PER_HOUR", 2)
    phone, guesser = shut_out(league, link), cast.visitor()
    assert [send_round(phone, party).status_code for _ in range(3)] == [404, 404, 404]
    assert [send_round(guesser, party).status_code for _ in range(3)] == [404, 404, 429]
    assert send_round(phone, party).json()["message"] == CLOSED[kind_of(link)]


@pytest.mark.parametrize("link", ["watch", "score", "owner"])
@pytest.mark.slow
def test_no_address_tells_a_shut_out_phone_the_leagues_name(league, link):
    ids, phone = furnish(league), phone_that_came_by(league, link)
    ticket = phone.get("/manifest.webmanifest", headers={"User-Agent": "iPhone"}).json()["start_url"]
    replace_links(league)
    League.objects.update(closed=True, name="Hideout")
    for path in (ticket, *(address(name, ids) for name in ROUTES if name != "open_host_link")):
        assert "Hideout" not in phone.get(path, follow=True).text, path


def test_a_watchers_page_comes_alive_when_the_league_reopens(league, party):
    phone = phone_that_came_by(league, "watch")
    seen = seen_in(poll(phone, party))
    set_closed(league)
    assert poll(phone, party, seen).status_code == 404
    set_closed(league, False)
    assert seen_in(poll(phone, party, seen)) != seen


@pytest.mark.parametrize("link", ["watch", "score", "owner"])
def test_a_signed_cookie_is_told_that_the_league_was_deleted(league, party, link):
    phone = phone_that_came_by(league, link)
    delete_league(League.objects.get())
    answer = send_round(phone, party)
    assert answer.status_code == 404
    assert answer.json() == {"reason": "access", "message": DELETED, "proven": True}
    assert DELETED in phone.get(league.get_absolute_url()).text
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
@pytest.mark.parametrize("link", ["score", "owner"])
def test_a_replaced_link_says_so_and_gives_nothing(league, link, closed):
    old, phone = league.links[link], cast.visitor()
    replace_links(league)
    set_closed(league, closed)
    opened, pasted = phone.get(old), phone.post("/join/", {"link": f"http://192.168.0.7{old}"})
    assert opened.status_code == 404
    assert pasted.status_code == 422
    for page in (opened, pasted):
        assert REPLACED[link] in page.text
        assert league.slug not in page.text
    assert cookie_name(league.slug) not in phone.cookies
    assert not Attempt.objects.exists()


def test_a_replaced_link_does_not_take_away_the_new_one(league):
    old = league.links["score"]
    replace_score_link(league)
    phone = phone_that_came_by(league, "score")
    phone.get(old)
    assert visit_of(phone, league).role is Role.SCORER


def test_a_guess_pasted_beside_a_replaced_link_is_counted(league):
    old = league.links["score"]
    replace_score_link(league)
    cast.visitor().post("/join/", {"link": f"{old} /l/{'a' * 16}/"})
    assert Attempt.objects.count() == 1


# Released cookies.


@pytest.mark.parametrize("page", ["home", "league"])
@pytest.mark.parametrize(("link", "role"), [("watch", Role.WATCHER), ("score", Role.SCORER)])
def test_a_visit_signs_a_released_cookie(league, link, role, page):
    phone = phone_that_came_by(league, f"released {link}")
    phone.get("/" if page == "home" else league.get_absolute_url())
    copy = holding(league, cookie_of(phone, league))
    assert visit_of(phone, league).role is role
    delete_league(League.objects.get())
    assert poll(copy, league).json()["message"] == DELETED


def test_a_new_secret_key_takes_no_rights_and_a_visit_signs_again(league, settings):
    owner, watcher = phone_that_came_by(league, "owner"), phone_that_came_by(league, "watch")
    settings.SECRET_KEY = "another"
    assert visit_of(owner, league).role is Role.OWNER
    assert visit_of(watcher, league).role is Role.WATCHER
    set_closed(league)
    assert poll(watcher, league).json()["message"] == CLOSED["watch"]


# No proof.


@pytest.fixture(
    params=["none", "released watch", "unknown key", "forged", "junk", "foreign signature", "foreign key"]
)
def unproven(request, league):
    """A phone whose cookie proves nothing about the league, which is closed."""
    other = League.objects.create()
    cookies = {
        "none": "",
        "released watch": "watch",
        "unknown key": UNKNOWN_KEY,
        "forged": f"watch.{UNKNOWN_KEY}",
        "junk": "..é.",
        "foreign signature": cookie_of(phone_that_came_by(other, "watch"), other),
        "foreign key": other.score_key,
    }
    replace_links(other)
    set_closed(league)
    return holding(league, cookies[request.param])


def test_a_phone_with_no_proof_cannot_tell_whether_the_league_exists(league, party, unproven, monkeypatch):
    # The token is masked afresh for every page.
    monkeypatch.setattr("django.template.context_processors.get_token", lambda request: "token")

    def answers():
        found = [
            unproven.get(league.get_absolute_url()),
            poll(unproven, party),
            send_round(unproven, party),
            unproven.post("/join/", {"link": league.links["watch"]}),
            unproven.post(f"{league.get_absolute_url()}forget/"),
        ]
        return [(each.status_code, dict(each.headers), str(each.cookies), each.content) for each in found]

    while_closed = answers()
    delete_league(League.objects.get(pk=league.pk))
    assert answers() == while_closed
    assert Attempt.objects.count() == 8  # Forgetting tells nothing, so it is no guess.


def test_a_phone_with_no_proof_gets_the_one_answer(league, unproven):
    page = unproven.get(league.get_absolute_url())
    assert page.status_code == 404
    assert WITHHELD in page.text
    assert 'href="/join/"' in page.text
    assert poll(unproven, league).json() == {"reason": "access", "message": WITHHELD}
    assert unproven.get("/").templates[0].name == "home/welcome.html"


# The home page.


@pytest.mark.parametrize("link", PROOFS)
def test_home_keeps_a_closed_league_and_shows_nothing_of_its_play(league, party, link):
    home = shut_out(league, link).get("/")
    assert home.templates[0].name == "home/leagues.html"
    assert "Closed league" in home.text
    assert CLOSED[kind_of(link)] in home.text
    assert "Paste a new link" in home.text
    assert f'data-forgets="/l/{league.slug}/"' in home.text
    assert str(party.uid) not in home.text


def test_home_lists_open_closed_and_deleted_leagues_together(league, party):
    closed, deleted = League.objects.create(name="Park"), League.objects.create(name="Garage")
    phone = cast.visitor()
    for each in (league, closed, deleted):
        phone.get(each.links["watch"])
    set_closed(closed)
    delete_league(deleted)
    home = phone.get("/").text
    assert re.findall(r"Yard|Park|Garage|(?:Closed|Deleted)(?= league)", home) == [
        "Yard",
        "Closed",
        "Deleted",
    ]
    assert re.search('data-leagues="(.*)"', home)[1] == league.slug, (
        "the phone drops what it held of the rest"
    )
    assert DELETED in home
    assert party.get_absolute_url() in home


@pytest.mark.parametrize("deleted", [False, True], ids=["closed", "deleted"])
@pytest.mark.parametrize("link", ["watch", "score"])
def test_a_lost_league_can_be_forgotten_even_by_a_double_tap(league, link, deleted):
    phone = shut_out(league, link)
    if deleted:
        delete_league(League.objects.get())
    assert forget_from_home(phone).url == "/"
    assert phone.get("/").templates[0].name == "home/welcome.html"
    assert phone.post(f"{league.get_absolute_url()}forget/").url == "/"
    assert not Attempt.objects.exists()


def test_an_old_home_page_does_not_forget_a_new_owner_link_unasked(league, owner):
    question = owner.post(f"{league.get_absolute_url()}forget/")
    assert "only if you have saved the owner link" in question.text


def test_the_share_page_names_the_league_that_its_form_forgets(league, watcher):
    assert f'data-forgets="/l/{league.slug}/"' in watcher.get(f"{league.get_absolute_url()}share/").text


def test_the_section_of_tables_is_there_but_hidden_while_nobody_plays(league, scorer):
    assert '<section id="tables" class="stack" hidden>' in scorer.get("/").text
    cast.start(league)
    assert '<section id="tables" class="stack">' in scorer.get("/").text
