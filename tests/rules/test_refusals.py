import pytest

from scoring.rules import errors
from scoring.rules.hands import PIPS_IN_SET, SET, Hand
from scoring.rules.notation import hands_from_json
from scoring.rules.notes import Doubt, notes_on
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from tests.rules.notation import PAIRS, THREE, TWO, played, tally


def test_the_set():
    assert (len(SET), PIPS_IN_SET) == (28, 168)


def test_tiles_are_read_in_every_spelling():
    assert str(Hand.read(" 6-4, 4–5  3:3 ")) == "6-4 4-5 3-3"


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ("", errors.MissingHand),
        ([3], errors.MissingHand),
        ([3, None], errors.MissingHand),
        (-3, errors.NegativeHand),
        (1.5, errors.UnreadableHand),
        ("1,5", errors.UnreadableHand),
        (",", errors.UnreadableHand),
        ("٣", errors.UnreadableHand),
        (True, errors.UnreadableHand),
        ("6-4 5", errors.UnreadableHand),
        ("7-1", errors.UnknownTile),
    ],
)
def test_unreadable_hands(entry, error):
    with pytest.raises(error) as refused:
        hands_from_json([4, entry])
    assert refused.value.side == 1


@pytest.mark.parametrize(
    ("line", "options", "error"),
    [
        ("out / ", {}, errors.MissingHand),
        ("out / 5 / 5", {}, errors.WrongHandCount),
        ("out / 5", {"partner_pips": "added"}, errors.MissingPartnerHand),
        ("out 3 / 5", {"table": TWO}, errors.ExtraHand),
        ("out / 5+5", {"table": TWO}, errors.ExtraHand),
        ("6-4 / 4-6", {}, errors.RepeatedTile),
        ("out 1-1 / 1-1", {}, errors.RepeatedTile),
        ("84 / 85", {}, errors.TooManyPips),
    ],
)
def test_impossible_rounds(line, options, error):
    with pytest.raises(error):
        tally(line, **options)


def test_the_pip_limit_counts_plain_pips():
    assert tally("0-0 / 168", table=TWO, lone_blank=100).score.written == (0, 168)


@pytest.mark.parametrize(
    "settings",
    [{"limit": 0}, {"limit": True}, {"limit": "101"}, {"threshold": 169}, {"deal": 6}, {"fish_tie": []}],
)
def test_bad_settings(settings):
    with pytest.raises(errors.BadSetting):
        Rules.from_json(settings)


def test_an_unknown_setting():
    with pytest.raises(errors.UnknownSetting):
        Rules.from_json({"limt": 101})


@pytest.mark.parametrize("seats", [["A"], ["AB", "C"], ["AB", "CD", "EF"], list("ABCDE")])
def test_bad_tables(seats):
    with pytest.raises(errors.BadTable):
        Table.of(seats)


@pytest.mark.parametrize(
    ("line", "table", "doubts"),
    [
        ("out / 15", PAIRS, []),
        ("10 / 14", PAIRS, []),
        ("10 / 15", PAIRS, [Doubt.ODD_FISH]),
        ("out / 99", PAIRS, []),
        ("out / 100", PAIRS, [Doubt.HUGE_HAND]),
        ("out / 0", PAIRS, [Doubt.EMPTY_PAIR]),
        ("out / 0", TWO, []),
        ("out 0 / 5", PAIRS, []),
        ("out 0 / 0+5", PAIRS, [Doubt.TWO_BLANKS]),
        ("out / 0 / 0-0", THREE, [Doubt.TWO_BLANKS]),
    ],
)
def test_miscount_notes(line, table, doubts):
    assert [note.doubt for note in notes_on(played(line), table)] == doubts
