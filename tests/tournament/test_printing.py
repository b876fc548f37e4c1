from datetime import timedelta

import pytest

from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.engine.rulings import end_early
from tests.tournament import halls
from tests.tournament.organiser import Organiser


def printed(cup, page):
    return cup.client.get(f"{cup.home}print/{page}").context


def lines(listings):
    return {each.name: [(line.fixture.heading, line.remark) for line in each.lines] for each in listings}


@pytest.fixture
def season(league, server_clock):
    """The third evening is on 11 May. One fixture is owed, one is moved to it, and two to other days."""
    cup = Organiser(league, "round_robin", "A B C D E F", days=halls.weekly(league, 5, gone=2))
    halls.play(cup.tournament, range(2), but=[(0, 0), (1, 0), (1, 1)])
    for stage, position, days in [(1, 0, 2), (1, 1, 4), (2, 2, 5)]:
        halls.move(cup.tournament, stage, position, league.today + timedelta(days=days))
    return cup


def test_the_notice_board_has_the_next_evening_and_what_is_owed_or_moved(season):
    board = printed(season, "table/")
    assert board["evening_day"] == "Monday, 11 May"
    assert lines(board["evening"]) == {
        "Stage 3": [("Table 1", ""), ("Table 2", ""), ("", "Moved: Thursday, 14 May")],
        "Moved to this evening": [("Stage 2", "")],
    }
    assert lines(board["others"]) == {
        "Still owed": [("Stage 1", "27 April")],
        "Moved to other days": [("Stage 2", "Wednesday, 13 May")],
    }


def test_an_ended_tournament_has_nothing_left_on_the_notice_board(season):
    halls.change(season.tournament, end_early)
    page = season.client.get(f"{season.home}print/table/")
    assert page.context["evening"] == page.context["others"] == []
    assert "The tournament is won by" in page.text


def test_with_no_calendar_the_notice_board_has_the_present_stage_and_then_the_next(league):
    cup = Organiser(league, "round_robin", "A B C D", called=2)
    cup.paper()
    board = printed(cup, "table/")
    assert list(lines(board["evening"])) == ["Stage 2"]
    assert len(lines(board["others"])["Still owed"]) == 1
    halls.play(cup.tournament, [1])
    assert list(lines(printed(cup, "table/")["evening"])) == ["Stage 3"]


def test_a_date_for_the_final_alone_is_not_the_next_evening(league):
    days = (None, None, None, league.today + timedelta(days=30))
    cup = Organiser(league, "round_robin", "A B C D", playoff=PlayOff(2), days=days)
    assert list(lines(printed(cup, "table/")["evening"])) == ["Stage 1"]


def test_score_sheets_are_for_the_next_evening(season):
    named = [(each.heading, each.day) for each, _party in printed(season, "sheets/")["sheets"] if each]
    assert named == [
        (each, "Monday, 11 May") for each in ("Stage 2", "Stage 3 · Table 1", "Stage 3 · Table 2")
    ]


def test_score_sheets_follow_the_play_offs_own_best_of(league):
    cup = Organiser(league, "swiss", "A B C D", stages=1, playoff=PlayOff(2, best_of=3))
    assert [party for each, party in printed(cup, "sheets/")["sheets"] if each] == [0, 0]
    halls.play(cup.tournament, [0])
    assert [party for each, party in printed(cup, "sheets/")["sheets"] if each] == [1, 2, 3]


def test_the_draw_has_each_stages_day_and_a_moved_fixtures(season):
    text = season.client.get(f"{season.home}print/draw/").text
    assert all(day in text for day in ("Monday, 27 April", "Monday, 25 May", "Moved: Thursday, 14 May"))


def test_the_draw_gives_a_waiting_fixture_no_number_and_keeps_who_sat_out(league):
    cup = Organiser(league, "round_robin", "A B C D E", tables=1, called=2)
    halls.play(cup.tournament, [0])
    stages = printed(cup, "draw/")["stages"]
    assert lines(stages)["Stage 2"] == [("Table 1", ""), ("", "Waits for a free table")]
    assert sorted(label for stage in stages for label in stage.resting.labels) == list("ABCDE")


def test_the_draw_ends_in_the_play_offs_bracket_which_also_prints_alone(league):
    cup = Organiser(league, "round_robin", "A B C D E F", groups=((),) * 2, playoff=PlayOff(4))
    whole, alone = (cup.client.get(f"{cup.home}print/draw/{query}").text for query in ("", "?bracket"))
    assert "<b>Group 1:</b> A, D, E" in whole
    assert all("For third place" in text and "The tournament is won by" in text for text in (whole, alone))
    assert "Stage 1" not in alone


def test_the_winners_card_says_how_far_each_got(league):
    cup = Organiser(league, "round_robin", "A B C D E F", groups=((),) * 2, playoff=PlayOff(4), called=3)
    halls.play(cup.tournament, range(5))
    values = [row["value"] for row in cup.client.get(f"{cup.home}winner/").context["card"]["rows"]]
    assert values[:4] == ["Won the final", "Final", "Semi-final", "Semi-final"]
    assert all(value.startswith("Group") for value in values[4:])
