"""Cases that tests/examples/own-rules.json leaves out."""

import pytest

from scoring.rules import errors
from scoring.rules.feats import feats_of
from scoring.rules.settings import PRESETS, Rules, departs_from_preset, preset_of
from scoring.rules.step import Score, score_alike
from tests.rules.notation import PAIRS, THREE, TWO, played, tally

WIPING = {"wiping": "on_win"}
ENDS = {"finish_blank": "ends"}


@pytest.mark.parametrize(
    ("lines", "options", "score"),
    [
        (["out / 0-0 6-6"], {"lone_doubles": 75}, Score((0, 0), (0, 12))),
        (["out / 0-0 6-6+3"], {"lone_doubles": 75}, Score((0, 78), (0, 0))),
        (["out / 0-0+6-6"], {"lone_doubles": 75}, Score((0, 0), (0, 12))),
        (["out / 30", "5 / 5", "4 / out"], WIPING, Score((0, 0), (0, 0))),
        (["out / 30", "20 / 20"], WIPING | {"fish_tie": "both"}, Score((20, 50), (0, 0))),
        (["out / 30", "0 / out"], WIPING | {"threshold": 0}, Score((0, 30), (0, 0))),
        (["out / 30", "out / 5", "20 / 4"], WIPING, Score((0, 0), (0, 5))),
        (["out / 30", "20 / out", "out / 5"], WIPING | {"threshold_rule": "opening"}, Score((0, 0), (0, 5))),
    ],
)
def test_the_score(lines, options, score):
    assert tally(*lines, **options).score == score


def test_a_win_after_ones_own_record_was_wiped_is_not_dry():
    ended = tally("30 / out", "out / 20", "out / 101", **WIPING)
    assert (ended.records, ended.winners, ended.is_dry(0)) == ((0, 101), (0,), False)


def test_a_win_is_dry_whatever_the_goat_has_wiped():
    assert tally("out / 30", "20 / out", "out / 101", **WIPING).is_dry(0)


def test_a_last_tile_below_the_limit_leaves_a_sheet_and_no_records():
    ended = tally("60 / out", "out / 20 on 0-0", **ENDS)
    assert (ended.goats, ended.records, ended.shown, ended.is_dry(0)) == ((1,), None, (60, 20), False)
    assert feats_of(ended, 0, pairs=True).comeback == 0


def test_a_last_tile_at_the_limit_is_an_ordinary_end():
    ended = tally("out / 101 on 0-0", **ENDS)
    assert (ended.records, ended.is_dry(0)) == ((0, 101), True)


def test_the_partners_tiles_help_a_last_tile_reach_the_threshold():
    assert tally("out 4 / 9 on 6-6", finish_six="ends_from_threshold", partner_pips="added").over


@pytest.mark.parametrize(
    ("facts", "goats"),
    [
        ({"abandoned": True, "goat": 0}, ()),
        ({"goat": 0}, (0,)),
        ({"result": (101, 5)}, (0,)),
        ({"finished": True}, (1,)),
    ],
)
def test_what_decides_first(facts, goats):
    assert tally("60 / out", "out / 20 on 0-0", **ENDS, **facts).goats == goats


@pytest.mark.parametrize(("lines", "start"), [(["out / 101"], None), ([], Score((0, 101), (0, 0)))])
def test_a_named_goat_overrides_the_sheet_and_leaves_it_as_it_was(lines, start):
    ended = tally(*lines, start=start, goat=0)
    assert (ended.goats, ended.winners, ended.records, ended.shown) == ((0,), (1,), None, (0, 101))


def test_only_two_sides_are_shown_as_points():
    assert tally("out / 25", shown="points").shown == (25, 0)
    assert tally("out / 25 / 30", shown="points", table=THREE).shown == (0, 25, 30)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("5 / 7 on 0-0", errors.BadLastTile),
        ("out / 5 on 5-5", errors.BadLastTile),
        ("out / 6-6 1-2 on 6-6", errors.RepeatedTile),
    ],
)
def test_a_last_tile_is_refused(line, error):
    with pytest.raises(error):
        tally(line, table=TWO)


@pytest.mark.parametrize(("settings", "alike"), [({}, True), ({"finish_six": "ends"}, True), (ENDS, False)])
def test_two_entries_differ_by_a_last_tile_only_where_it_means_something(settings, alike):
    assert score_alike(Rules.from_json(settings), PAIRS, played("out / 9"), played("out / 9 on 0-0")) is alike


def test_each_preset_goes_by_its_own_name():
    assert [(preset_of(rules), departs_from_preset(rules)) for rules in PRESETS.values()] == [
        (name, False) for name in PRESETS
    ]
    assert departs_from_preset(Rules.from_json({"shown": "points"}))
