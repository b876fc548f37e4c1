"""What Django's board says of the evening, and the pages that it leads to."""

import re
from datetime import timedelta
from uuid import uuid4

import pytest

from scoring.party.queries.meetings import meetings_before
from scoring.party.queue import QueueChange, Way
from scoring.party.services.corrections import correct_party
from scoring.party.services.parties import now
from scoring.party.services.queues import change_queue
from tests import cast
from tests.fresh_forms import play_again, rename_player

pytestmark = pytest.mark.usefixtures("server_clock")


def page(phone, party, path="live/"):
    return phone.get(f"{party.get_absolute_url()}{path}").text


def found(pattern, text):
    return match[1] if (match := re.search(pattern, text)) else None


def series(phone, party):
    return found("Series <b>(.*?)</b>", page(phone, party))


def news_id(phone, party):
    return found('id="(news-.*?)"', page(phone, party))


def arrive(party, *names):
    for name in names:
        change_queue(party, uuid4(), QueueChange(add=name))


def waiting(phone, party):
    return re.findall(r'class="turn( is-next)?".*?<span>(.*?)</span>', page(phone, party, "queue/"), re.S)


@pytest.mark.database
def test_the_series_counts_these_sides_finished_parties_of_the_evening_up_to_this_one(league, watcher):
    cast.start(league, "A+B C+D", result=(0, 101), when=now() - timedelta(days=1))
    first = cast.start(league, "A+B C+D", "out / 101")
    cast.start(league, "A+C B+D", "out / 101")
    correct_party(cast.start(league, "A+B C+D", "out / 102"), {"deleted": True}, cast.SURE)
    correct_party(cast.start(league, "A+B C+D", "out / 103"), {"abandoned": True}, cast.SURE)
    second = cast.start(league, "D+C B+A", "104 / out")
    third = cast.start(league, "A+B C+D")
    assert [series(watcher, party) for party in (first, second, third)] == [None, "0:2", "2:0"]


@pytest.mark.database
def test_one_query_reads_only_the_latest_parties_of_those_who_are_here(
    league, django_assert_num_queries, monkeypatch
):
    monkeypatch.setattr("scoring.party.queries.meetings._MOST_MEETINGS", 2)
    for line in ("A C", "A D", "F+E G+H", "G H"):
        cast.start(league, line, result=(0, 101))
    party = cast.start(league, "A B")
    with django_assert_num_queries(1):
        meetings = meetings_before(party, ["A", "B", "E"])
    assert [each.sides for each in meetings] == [[["A"], ["D"]], [["F", "E"], ["G", "H"]]]


def test_the_queues_page_lists_who_waits_and_marks_those_who_sit_down_next(league, watcher):
    cast.start(league, "E X", result=(0, 101))
    party = cast.start(league, "A B")
    assert "Nobody is waiting." in page(watcher, party, "queue/")
    arrive(party, "E", "F", "G")
    assert waiting(watcher, party) == [(" is-next", "E"), ("", "F"), ("", "G")]
    change_queue(party, uuid4(), QueueChange(drop="A", way=Way.EVERYONE_CHANGES))
    assert waiting(watcher, party) == [("", "E"), (" is-next", "F"), (" is-next", "G")]
    assert "Going home: A" in page(watcher, party, "queue/")


def test_the_queues_page_goes_on_with_the_table(league, watcher):
    first = cast.start(league, "A B", "out / 101")
    arrive(first, "E")
    arrive(play_again(first, change_partners=False), "F")
    assert [name for _mark, name in waiting(watcher, first)] == ["E", "F"]


def test_a_party_with_no_goat_has_no_picture(party, watcher):
    assert watcher.get(f"{party.get_absolute_url()}picture/").url == party.get_absolute_url()


def test_the_summary_leads_back_to_the_board_that_opened_it_and_leaves_no_trail(party, watcher):
    summary = watcher.get(f"{party.get_absolute_url()}evening/?party")
    assert found('class="bar-button" href="(.*?)"', summary.text) == party.get_absolute_url()
    assert "trail" not in summary.cookies


def test_only_a_watchers_board_asks_for_the_news_and_only_after_the_goat(league, watcher, scorer):
    party = cast.start(league, "A B", "out / 20")
    assert not news_id(watcher, party)
    cast.play(party, "out / 101")
    assert news_id(watcher, party)
    assert not news_id(scorer, party)


def test_the_news_is_asked_for_anew_only_when_it_may_have_changed(league, watcher):
    party = cast.start(league, "A B", "out / 101")
    first = news_id(watcher, party)
    arrive(party, "E")
    assert news_id(watcher, party) == first
    correct_party(party, {"result": [101, 0]}, cast.SURE)
    corrected = news_id(watcher, party)
    rename_player(league.players.get(name="A"), "Ann")
    assert len({first, corrected, news_id(watcher, party)}) == 3
