import io
import re
import zipfile
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from scoring.core.views.access import Role, cookie_name
from scoring.core.views.navigation import page_above
from scoring.models import League, Party
from tests import cast
from tests.addresses import IN_A_LEAGUE, ROUTES, address, furnish
from tests.fresh_forms import new_seen, replace_owner_link, replace_score_link

NEEDS = {
    Role.WATCHER: """league league_live league_facts season_facts app_shell
        standings history records players player pair
        share forget_league party party_live party_facts party_menu rules_card change_log
        party_queue party_queue_live party_picture standings_picture
        files export_json export_csv export_xlsx evening evening_facts party_news year player_year
        tournaments tournament tournament_live tournament_player tournament_player_live tournament_stage
        tournament_stage_live tournament_grid tournament_grid_live tournament_screen tournament_screen_live
        print_draw print_sheets print_table tournament_winner fixture""",
    Role.SCORER: """new_party suggest_pairs add_player rematch add_round correct_round insert_round
        delete_round change_rules change_seats change_date change_start change_result change_goat
        abandon_party
        resume_party delete_party restore_party reverse_change outbox finish_party play_on start_fixture""",
    Role.OWNER: """edit_player merge_player retire_player anonymise_player replace_score_link
        replace_owner_link owner_link_saved settings usual_rules seasons delete_season delete_league
        import undo_import separate_player new_tournament edit_tournament tournament_entrants
        tournament_settings tournament_rules delete_tournament decide undo_tournament_change paper_result
        undo_paper_result substitute release_name remove_player edit_season restore_season links_checked
        tournament_calendar stage_days move_fixture stage_results""",
}
NEEDED = {name: role for role, names in NEEDS.items() for name in names.split()}
PUBLIC = [
    "home",
    "new_league",
    "league_for_tournament",
    "progress",
    "join",
    "open_link",
    "launch",
    "open_host_link",
    "how_to_play",
    "switch_language",
    "import_league",
    "sample_table",
    "health",
    "manifest",
    "service_worker",
    "no_signal",
    "unsent",
]
HOST_ONLY = ["host", "download_backup", "second_folder"]


def test_every_address_is_listed_here():
    assert sorted(ROUTES) == sorted([*NEEDED, *PUBLIC, *HOST_ONLY])
    assert sorted(NEEDED) == IN_A_LEAGUE


ABOVE = "the page above"


def statuses(client, url):
    """What GET and POST answer, each on an untouched league and with untouched cookies."""
    found = set()
    for send in (client.get, lambda url: client.post(url, {"confirmed": "yes", "seen": new_seen()})):
        cookies = {name: each.value for name, each in client.cookies.items()}
        with transaction.atomic():
            answer = send(url)
            # Opening a button's address only leads to the page above it.
            is_button = answer.wsgi_request.method == "GET" and answer.status_code == 302
            found.add(
                ABOVE if is_button and answer.url == page_above(answer.wsgi_request) else answer.status_code
            )
            transaction.set_rollback(True)
        client.cookies.load(cookies)
    return found


@pytest.mark.parametrize("name", IN_A_LEAGUE)
@pytest.mark.slow
def test_who_may_use_each_address(league, name):
    url = address(name, furnish(league, name))
    replaced = [cast.visitor(league, role) for role in (Role.SCORER, Role.OWNER)]
    replace_score_link(league)
    replace_owner_link(league)
    other = League.objects.create()
    neighbour = cast.visitor(other, Role.OWNER)
    neighbour.cookies[cookie_name(league.slug)] = other.owner_key

    # Any phone may forget, and learns nothing.
    for_a_stranger = {302, 404} if name == "forget_league" else {404}
    # Whoever has an open league's address holds its watch link.
    keyed, keyless = (Role.OWNER, Role.SCORER), (cast.visitor(), neighbour, *replaced)
    visitors = [(closed, cast.visitor(league, role), role) for closed in (False, True) for role in keyed]
    visitors += [(True, client, Role.STRANGER) for client in keyless]
    visitors += [(False, client, Role.WATCHER) for client in keyless]
    for closed, client, role in visitors:
        League.objects.filter(pk=league.pk).update(closed=closed)
        answers = statuses(client, url)
        if role is Role.STRANGER:
            assert answers == for_a_stranger
        elif role < NEEDED[name]:
            assert answers == {403}
        else:
            assert answers <= {200, 302, 405, 409, 422, ABOVE}
            assert answers != {405}
    assert statuses(cast.visitor(), url.replace(league.slug, "a" * 16)) == for_a_stranger


def last_id_in(name):
    """A paper result is looked for among its tournament's parties, and one that is gone is no error."""
    ids = [each for each in ROUTES[name] if each.endswith("id")]
    return "tournament_id" if name == "undo_paper_result" else ids[-1] if ids else None


@pytest.mark.parametrize("name", list(filter(last_id_in, IN_A_LEAGUE)))
@pytest.mark.slow
def test_another_leagues_id_in_an_address_is_not_found(league, owner, name):
    ours, theirs = furnish(league, name), furnish(League.objects.create(), name)
    foreign = last_id_in(name)
    assert 404 in statuses(owner, address(name, ours | {foreign: theirs[foreign]})) <= {404, 405, ABOVE}


def test_another_leagues_id_in_a_form_is_refused(league, owner):
    ours, theirs = furnish(league), furnish(League.objects.create())
    before = cast.everything_stored()
    merge = owner.post(address("merge_player", ours), {"into": theirs["player_id"], "confirmed": "yes"})
    entry = {"id": theirs["uid"], "after": theirs["round_id"], "ending": "out-0-0", "hand1": 5}
    assert (merge.status_code, owner.post(address("add_round", ours), entry).status_code) == (409, 409)
    assert owner.post(f"{address('new_party', ours)}?winners={theirs['uid']}").status_code == 404
    assert "no such player" in owner.get(address("history", ours), {"player": theirs["player_id"]}).text
    assert (
        "no such period"
        in owner.get(address("records", ours), {"period": f"season-{theirs['season_id']}"}).text
    )
    assert cast.everything_stored() == before


@pytest.mark.parametrize(("hours", "status"), [(23, 200), (25, 403)])
def test_a_scorer_corrects_a_party_until_a_day_after_its_end(league, scorer, owner, hours, status):
    url = cast.start(league, "A B", "out / 101").get_absolute_url() + "seats/"
    Party.objects.update(ended=timezone.now() - timedelta(hours=hours))
    assert (scorer.get(url).status_code, owner.get(url).status_code) == (status, 200)


def text_at(client, url):
    """All that an address gives, as text that can be searched: a workbook is unpacked, and stencils go."""
    answer = client.get(url, follow=True)
    assert answer.status_code == 200
    content = answer.getvalue()
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return re.sub('<script[^>]*class="stencils">.*?</script>', "", content.decode())
    with zipfile.ZipFile(io.BytesIO(content)) as workbook:
        return "".join(workbook.read(part).decode() for part in workbook.namelist())


@pytest.mark.parametrize("name", NEEDS[Role.WATCHER].split())
@pytest.mark.slow
def test_a_watcher_gets_no_buttons_and_no_keys(league, watcher, name):
    page = text_at(watcher, address(name, furnish(league, name)))
    forbidden = (
        league.score_key,
        league.owner_key,
        "data-ending",
        "/delete/",
        "/decide/",
        "fixtures/1-.*/start/",
    )
    assert [each for each in forbidden if re.search(each, page)] == []


@pytest.mark.parametrize("name", ["export_json", "export_csv", "export_xlsx"])
def test_that_search_would_find_a_key_in_an_export(league, watcher, name):
    ids = furnish(league)
    league.parties.update(note=league.owner_key)
    assert league.owner_key in text_at(watcher, address(name, ids))


def test_that_search_finds_a_scorers_buttons(league, scorer):
    page = text_at(scorer, address("party", furnish(league)))
    assert "data-ending" in page
    assert "/delete/" in page
