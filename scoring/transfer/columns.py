"""Which column of a results table is which, from headers in Ukrainian, English or Russian."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.names import name_key
from scoring.refusal import Refusal

# In order of precedence: “Team 1 score” is a score, and “Team 1 player 2” a player.
_KINDS = {
    "score": (
        "scores?|records?|points?|pts|results?|totals?|penalt(y|ies)|"
        "очки|очок|очков|рахун(ок|ки)|сч[её]т|запись?|бали|баллы|результат|штраф|підсумок|итог"
    ),
    "opponent": "opponents?|суперники?|соперники?",
    "partner": "partner|партн[её]р|напарник",
    "player": "player|p|гравець|гравця|игрока?|учасник|участник",
    "side": (
        "sides?|teams?|pairs?|players|names?|"
        "сторон[аиы]|команд[аиы]|пар[аиы]|гравці|игроки|ім'я|імена|имя|имена"
    ),
    "date": "date|datetime|timestamp|дата",
    "day": "day|when|played|started|день|коли|когда",
}
_FILLER = (
    "of|the|for|on|at|and|time|no|final|game|match|party|"
    "гри|игры|партії|партии|і|и|й|та|час|время|[dmyдмрг]{2,4}"
)
_NUMBERS = (
    "1|01|1st|first|one|a|а|i|перш\\w+|перв\\w+",
    "2|02|2nd|second|two|b|б|ii|друг\\w+|втор\\w+",
    "3|03|3rd|third|three|c|в|iii|трет\\w+",
    "4|04|4th|fourth|four|d|г|iv|четв[её]рт\\w+",
)


class SideColumns(NamedTuple):
    names: tuple[int, ...]  # One cell for a pair, or one for each partner.
    score: int


@dataclass(frozen=True)
class Layout:
    date: int
    sides: tuple[SideColumns, ...]
    merged: bool = False  # Each side's heading stands over two columns, of which the second may be unused.

    @property
    def used(self) -> set[int]:
        return {self.date, *(column for side in self.sides for column in (*side.names, side.score))}


class ColumnsUnclear(Refusal):
    pass


class _Heading(NamedTuple):
    column: int
    numbers: tuple[int, ...]  # The side's number first.


def recognise(header: list[str]) -> Layout:
    found: dict[str, list[_Heading]] = defaultdict(list)
    for column, text in enumerate(header):
        if meaning := _meaning(text[:80]):
            found[meaning[0]].append(_Heading(column, meaning[1]))
    dates = found["date"] or found["day"]
    scores = _by_side(found["score"])
    names = _names_by_side(found, scores)
    missing = [
        *([_("one column with the date")] if len(dates) != 1 else []),
        *([_("a column with the score of each side")] if not _is_one_each(scores) else []),
        *([_("the columns with the names of each side")] if not names else []),
    ]
    if missing:
        raise ColumnsUnclear(_("Could not find: %s.") % "; ".join(missing))
    merged = len(names) == 2 and all(
        len(each) == 1 and header[each[0] + 1 :][:1] == [""] for each in names.values()
    )
    if merged:
        names = {side: [column, column + 1] for side, [column] in names.items()}
    sides = tuple(SideColumns(tuple(names[side]), scores[side][0]) for side in sorted(scores))
    return Layout(dates[0].column, sides, merged)


def is_header(cells: list[str]) -> bool:
    try:
        return bool(recognise(cells))
    except ColumnsUnclear:
        return False


def assigned(roles: dict[int, str]) -> Layout:
    """From what a user says that each column is: `date`, `names-1`, `score-1` and so on."""
    columns: dict[str, list[int]] = defaultdict(list)
    for column, role in sorted(roles.items()):
        columns[role].append(column)
    sides = [(columns[f"names-{side}"], columns[f"score-{side}"]) for side in range(1, 5)]
    sides = [side for side in sides if any(side)]
    if (
        len(columns["date"]) != 1
        or len(sides) < 2
        or any(len(names) not in (1, 2) or len(score) != 1 for names, score in sides)
    ):
        raise ColumnsUnclear(_("Choose one date, and for at least two sides their names and one score."))
    return Layout(columns["date"][0], tuple(SideColumns(tuple(names), score[0]) for names, score in sides))


@lru_cache(maxsize=256)
def _meaning(text: str) -> tuple[str, tuple[int, ...]] | None:
    spaced = re.sub(r"(?<=[a-zа-яіїє])(?=[A-ZА-ЯІЇЄ])", " ", text)
    kinds: list[str] = []
    numbers: list[int] = []
    for word in re.findall(r"\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)?", name_key(spaced)):
        if kind := next((kind for kind, words in _KINDS.items() if re.fullmatch(words, word)), None):
            kinds.append(kind)
        elif number := next(
            (number for number, words in enumerate(_NUMBERS, 1) if re.fullmatch(words, word)), None
        ):
            numbers.append(number)
        elif not re.fullmatch(_FILLER, word):
            return None
    if kinds[:2] == ["player", "side"]:
        numbers.reverse()
    return next(((kind, tuple(numbers)) for kind in _KINDS if kind in kinds), None)


def _by_side(headings: list[_Heading]) -> dict[int, list[int]]:
    """Columns by the side's number. Where none has a number, they count in their order."""
    numbered = sorted((each for each in headings if each.numbers), key=lambda each: each.numbers)
    sides = defaultdict(list)
    for place, each in enumerate(numbered or headings, 1):
        sides[each.numbers[0] if numbered else place].append(each.column)
    return dict(sides)


def _is_one_each(scores: dict[int, list[int]]) -> bool:
    return len(scores) in (2, 3, 4) and all(len(columns) == 1 for columns in scores.values())


def _names_by_side(found: dict[str, list[_Heading]], scores: dict[int, list[int]]) -> dict[int, list[int]]:
    """Empty unless the headings can be read in exactly one way."""
    if not _is_one_each(scores):
        return _by_side(found["player"] or found["side"])
    if found["opponent"] and len(scores) == 2:
        ours = [each.column for kind in ("player", "partner", "side") for each in found[kind]]
        readings = [
            dict(zip(sorted(scores), [ours, [each.column for each in found["opponent"]]], strict=True))
        ]
    else:
        readings = [_with_partners(found, kind, scores) for kind in ("player", "side")]
    fitting = [
        names
        for names in readings
        if names.keys() == scores.keys() and all(len(each) in (1, 2) for each in names.values())
    ]
    # Two players to a side beside the teams' own names leave no doubt.
    fitting = [names for names in fitting if all(len(each) == 2 for each in names.values())] or fitting
    return fitting[0] if len(fitting) == 1 and not _contradicts_layout(fitting[0], scores) else {}


def _with_partners(
    found: dict[str, list[_Heading]], kind: str, scores: dict[int, list[int]]
) -> dict[int, list[int]]:
    names, partners = _by_side(found[kind]), _by_side(found["partner"])
    if kind == "player" and sorted(names) == [1, 2, 3, 4] and sorted(scores) == [1, 2]:
        names = {1: names[1] + names[2], 2: names[3] + names[4]}
    return {side: columns + partners.get(side, []) for side, columns in names.items()}


def _contradicts_layout(names: dict[int, list[int]], scores: dict[int, list[int]]) -> bool:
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
