"""Evenings as the server finds them: their facts, their page, History and the front page."""

import re
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest
from django.utils.html import strip_tags

from scoring.demo.sample_league import make_demo
from scoring.models import League
from scoring.party.services.corrections import correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import start_party
from scoring.rules.settings import Rules
from tests import cast

MIDNIGHT = datetime(2026, 4, 30, 21, tzinfo=UTC)  # 1 May begins in Kyiv.


def start(league, hour, follows=None, line="A B", result=(40, 101)):
    draft = PartyDraft(cast.seats(line), Rules(), MIDNIGHT + timedelta(hours=hour), result=result)
    return start_party(league, draft, follows=follows)


def run(league, *hours, **how):
    parties = []
    for hour in hours:
        parties.append(start(league, hour, parties[-1] if parties else None, **how))
    return parties


def delete(party):
    correct_party(party, {"deleted": True}, cast.SURE)


def facts(party):
    return cast.visitor().get(f"{party.get_absolute_url()}evening/facts/").json()["parties"]


def ids(parties):
    return [each["id"] if isinstance(each, dict) else str(each.uid) for each in parties]


def words(response):
    return " ".join(strip_tags(re.sub("<script.*?</script>", "", response.text, flags=re.S)).split())


def history(league, **query):
    return cast.visitor().get(f"{league.get_absolute_url()}history/", query)


def groups(league, **query):
    return [group["parties"] for group in history(league, **query).context["groups"]]


@pytest.fixture
def small_bounds(monkeypatch):
    monkeypatch.setattr("scoring.standings.queries.history.MOST_IN_EVENING", 6)


def test_any_party_gives_all_tables_from_six_to_six_however_they_were_started(league):
    start(league, 5.9)
    dated = cast.start(league, "E F", when=date(2026, 5, 1), result=(0, 101))
    parties = [dated, start(league, 6), *run(league, 22, 23.5, line="C D"), start(league, 29.9)]
    start(league, 30, parties[-1])
    cast.start(league, "E F", when=date(2026, 5, 2), result=(0, 101))
    assert [ids(facts(party)) for party in parties] == [ids(parties)] * 5


def test_the_facts_of_a_party(league):
    first = start(league, 23, result=(0, 101))
    second = start(league, 24.5, first, "A+C B+D", result=None)
    cast.play(second, "out / 45", "60 / out", "50 / out")
    assert facts(first)[0]["dry"] == [0]
    assert facts(first)[1] == {
        "id": str(second.uid),
        "began": second.started.timestamp() * 1000,
        "day": "2026-05-01",
        "sides": [["A", "C"], ["B", "D"]],
        "records": [110, 45],
        "shown": [110, 45],
        "state": "finished",
        "goats": [0],
        "winners": [1],
        "dry": [],
        "comebacks": [0, 45],
    }


def test_deleted_parties_are_left_out_and_cut_nothing(league):
    first, second, third, last = run(league, 22, 23, 24, 25)
    delete(second)
    delete(third)
    assert ids(facts(last)) == ids([first, last])
    assert facts(third) == facts(last)


def test_a_deleted_first_party_leads_to_what_followed_it(league):
    first, *rest = run(league, 22, 23, 24)
    delete(first)
    assert ids(facts(first)) == ids(rest)


def test_a_deleted_lone_party_has_no_evening(league, watcher):
    party = start(league, 20)
    delete(party)
    assert facts(party) == []
    assert watcher.get(f"{party.get_absolute_url()}evening/").url == party.get_absolute_url()


def test_the_page_sums_up_the_finished_parties_and_lists_the_rest(league, watcher):
    first = start(league, 23, line="Ann Bob", result=(0, 101))
    second = start(league, 24, first, "Ann Cy", result=None)
    correct_party(second, {"abandoned": True}, cast.SURE)
    page = watcher.get(f"{start(league, 25, second, 'Ann Di', result=None).get_absolute_url()}evening/")
    assert "1 May 2026 1 party Goat of the evening Bob A dry win Ann 0 : 101" in words(page)
    assert "Name Won Goats Ann 1 party 1 0 Bob 1 party 0 1 The goat of the evening has" in words(page)
    assert "Ann 0 Cy 0 Abandoned Ann 0 Di 0 In play" in words(page)
    assert page.context["card"]["text"].splitlines() == [
        "Yard",
        "1 May 2026 · 1 party",
        "Goat of the evening: Bob",
        "Ann: 1 party, 1 win, 0 goats",
        "Bob: 1 party, 0 wins, 1 goat",
        "A dry win: Ann, 0\xa0:\xa0101",
    ]


def test_the_summary_shows_the_parties_played_that_break_a_tie(league, watcher):
    first = start(league, 20, line="Ann Bob")
    page = words(watcher.get(f"{start(league, 21, first, 'Bob Cy').get_absolute_url()}evening/"))
    assert "Goat of the evening Cy" in page
    assert "Ann 1 party 1 0 Bob 2 parties 1 1 Cy 1 party 0 1" in page


def test_an_evening_with_nothing_finished_has_no_goat_and_no_card(party, watcher):
    page = watcher.get(f"{party.get_absolute_url()}evening/")
    assert "No goat yet" in words(page)
    assert "data-card" not in page.text


def test_history_has_one_evening_for_a_date(league):
    first, late, other_table = start(league, 22), start(league, 25), start(league, 23, line="C D")
    next_day = cast.start(league, "E F", when=date(2026, 5, 2), result=(0, 101))
    assert groups(league) == [[next_day], [late, other_table, first]]
    assert re.findall(r"\d May 2026 \d part", words(history(league))) == [
        "2 May 2026 1 part",
        "1 May 2026 3 part",
    ]


def test_a_filter_keeps_the_true_summary(league):
    last = start(league, 25, run(league, 22, 23)[-1], "A C")
    for query in ({"player": league.players.get(name="C").pk}, {"from": "2026-05-02"}):
        assert groups(league, **query) == [[last]]
        assert "Shown: 1 of 3 Goat of the evening: B Longest streak: A" in words(history(league, **query))


def test_an_evening_cut_by_a_page_has_its_summary_on_both(league):
    run(league, *(20 + minutes / 60 for minutes in range(27)))
    assert "Shown: 25 of 27 Goat of the evening: B" in words(history(league))
    assert "Shown: 2 of 27 Goat of the evening: B Longest streak: A, 27 wins" in words(
        history(league, page=2)
    )


def test_deleted_parties_are_listed_by_day_with_no_summary(league):
    first, second, _kept = run(league, 23, 25, 26)
    delete(first)
    delete(second)
    assert groups(league, deleted="") == [[second], [first]]
    assert "Goat of the evening" not in words(history(league, deleted=""))


@pytest.mark.parametrize("shape", ["one day", "one chain"])
def test_a_notebook_is_not_summed_up_as_an_evening(league, watcher, small_bounds, shape):
    parties = {
        "one day": lambda: [
            cast.start(league, "A B", when=date(2026, 5, 1), result=(0, 101)) for _ in range(40)
        ],
        "one chain": lambda: run(league, *[0] * 40),
    }[shape]()
    for party in (parties[0], parties[20], parties[-1]):
        assert len(facts(party)) <= 6
        assert str(party.uid) in ids(facts(party))
    page = watcher.get(f"{parties[20].get_absolute_url()}evening/")
    assert "too many parties" in words(page)
    assert page.context["card"] is None
    assert [party for group in groups(league) for party in group] == parties[:-26:-1]
    assert "Goat of the evening" not in words(history(league))
    assert "Latest parties" in words(watcher.get(league.get_absolute_url()))


def test_a_table_keeps_its_series_in_a_crowded_evening(league, small_bounds):
    ours = run(league, 19, 20)
    run(league, *[19.5] * 20, line="C D")
    assert ids(facts(ours[-1])) == ids(ours)


def test_the_facts_take_four_queries(league, django_assert_num_queries):
    party = run(league, 18, 19, 20)[1]
    with django_assert_num_queries(4):
        facts(party)


def test_the_front_page_has_the_last_evening_and_stays_live(league, watcher):
    run(league, -30, -29, line="Old Hand")
    last = run(league, 22, 23, 24, 25, line="Ann Bob")[-1]
    page = watcher.get(league.get_absolute_url())
    assert "The last evening 1 May 2026 4 parties Goat of the evening Bob Longest streak Ann" in words(page)
    assert page.text.count('class="result"') == 3
    assert f'href="{last.get_absolute_url()}evening/"' in page.text
    assert "New party" not in words(page)
    assert re.search("News .* Leaders ", words(page))

    start(league, 26, last, result=None)
    live = words(watcher.get(f"{league.get_absolute_url()}live/"))
    assert re.search("In play .* The evening so far 1 May 2026 4 parties", live)


@pytest.mark.parametrize(("hours_ago", "is_offered"), [(12, True), (14, False)])
def test_a_scorer_can_go_on_with_an_evening_until_it_ends(
    server_clock, league, scorer, watcher, hours_ago, is_offered
):
    cast.start(league, "A B", when=datetime.now(UTC) - timedelta(hours=hours_ago), result=(40, 101))
    assert ("Go on with the evening" in words(scorer.get(league.get_absolute_url()))) == is_offered
    assert "Go on with the evening" not in words(watcher.get(league.get_absolute_url()))


def test_the_front_page_of_an_empty_league(league, scorer):
    assert "New party No goat yet" in words(scorer.get(league.get_absolute_url()))


@pytest.mark.parametrize(
    ("today", "is_first"),
    [
        (date(2026, 11, 30), False),
        (date(2026, 12, 1), True),
        (date(2027, 1, 31), True),
        (date(2027, 2, 1), False),
        (date(2028, 1, 5), False),
    ],
)
def test_the_year_in_review_comes_first_around_new_year(league, watcher, monkeypatch, today, is_first):
    start(league, 20)
    monkeypatch.setattr(League, "today", today)
    page = words(watcher.get(league.get_absolute_url()))
    assert (page.index("2026 in review") < page.index("The last evening")) == is_first


def test_the_sample_league_is_played_in_evenings(db):
    league = make_demo(43)
    found = {party.evening: facts(party) for party in league.parties.filter(tournament_links=None)}
    assert sorted(map(len, found.values())) == [4] + [5] * 7
    changes = 0
    for evening in found.values():
        for previous, party in pairwise(evening):
            seated = {name for names in party["sides"] for name in names}
            assert {name for side in previous["winners"] for name in previous["sides"][side]} <= seated
            changes += seated != {name for names in previous["sides"] for name in names}
    assert changes > 10
