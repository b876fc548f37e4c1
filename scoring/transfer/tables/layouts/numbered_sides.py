"""Finds sides that go by their numbers or their order: “Pair 1, Score 1, Pair 2, Score 2”."""

from collections import defaultdict
from collections.abc import Collection

from scoring.transfer.tables.columns import Column, Content, about
from scoring.transfer.tables.heading_words import Meaning, Subject
from scoring.transfer.tables.layouts.details import details_of, headed_dates
from scoring.transfer.tables.layouts.party_rows import PartyRows, SideColumns

BySide = dict[int, list[int]]

_IN_OUR_EXPORTS = ("Player 1a", "Гравець 1а")


def recognise(columns: list[Column]) -> PartyRows | None:
    """Only where the headings say all: the date, and every side's names and score."""
    dates, scores = headed_dates(columns), scores_by_side(columns)
    names = names_by_side(columns, scores.keys()) if scores else {}
    if len(dates) != 1 or not names or contradicts_layout(names, scores):
        return None
    merged = len(names) == 2 and all(
        len(each) == 1 and [after.heading for after in columns[each[0] + 1 :][:1]] == [""]
        for each in names.values()
    )
    if merged:
        names = {side: [column, column + 1] for side, [column] in names.items()}
    sides = tuple(
        SideColumns(tuple(names[side]), scores[side][0], Meaning(None, (side,))) for side in sorted(scores)
    )
    taken = {column for each in (*names.values(), *scores.values()) for column in each}
    is_export = any(column.heading in _IN_OUR_EXPORTS for column in columns)
    return PartyRows(details_of(columns, dates[0], taken), sides, merged=merged, is_export=is_export)


def scores_by_side(columns: list[Column]) -> BySide:
    """Empty unless two to four sides have one each."""
    scores = by_side([each for each in about(columns, Subject.SCORE) if each.content is not Content.RECORDS])
    return scores if len(scores) in (2, 3, 4) and all(len(each) == 1 for each in scores.values()) else {}


def by_side(columns: list[Column]) -> BySide:
    """Columns by the side's number. Where none has a number, they count in their order."""
    numbered = sorted(
        (each for each in columns if each.meaning.numbers), key=lambda each: each.meaning.numbers
    )
    sides = defaultdict(list)
    for place, each in enumerate(numbered or columns, 1):
        sides[each.meaning.numbers[0] if numbered else place].append(each.index)
    return dict(sides)


def names_by_side(columns: list[Column], sides: Collection[int]) -> BySide:
    """Empty unless the headings can be read in exactly one way."""
    if (opponents := about(columns, Subject.OPPONENT)) and len(sides) == 2:
        subjects = (Subject.PLAYER, Subject.PARTNER, Subject.SIDE)
        ours = [each.index for subject in subjects for each in about(columns, subject)]
        readings = [dict(zip(sorted(sides), [ours, [each.index for each in opponents]], strict=True))]
    else:
        readings = [_with_partners(columns, subject, sides) for subject in (Subject.PLAYER, Subject.SIDE)]
    fitting = [
        names
        for names in readings
        if names.keys() == set(sides) and all(len(each) in (1, 2) for each in names.values())
    ]
    # Two players to a side beside the teams' own names leave no doubt.
    fitting = [names for names in fitting if all(len(each) == 2 for each in names.values())] or fitting
    return fitting[0] if len(fitting) == 1 else {}


def contradicts_layout(names: BySide, scores: BySide) -> bool:
    """In “name, name, score, name, name, score” the columns that stand together are a side."""
    if len(scores) != 2:
        return False
    first, second = sorted(column for [column] in scores.values())
    seats = [set(columns) for columns in names.values()]
    blocks = [
        [{score + 1, score + 2} for score in (first, second)],
        [{score - 2, score - 1} for score in (first, second)],
    ]
    everyone = seats[0] | seats[1]
    return second - first == 3 and any(
        everyone in (one, one | other) and one not in seats for one, other in blocks
    )


def _with_partners(columns: list[Column], subject: Subject, sides: Collection[int]) -> BySide:
    names, partners = by_side(about(columns, subject)), by_side(about(columns, Subject.PARTNER))
    if subject is Subject.PLAYER and sorted(names) == [1, 2, 3, 4] and sorted(sides) == [1, 2]:
        names = {1: names[1] + names[2], 2: names[3] + names[4]}
    return {side: each + partners.get(side, []) for side, each in names.items()}
