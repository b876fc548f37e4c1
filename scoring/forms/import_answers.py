"""What the user has answered and chosen on an import's pages. Each page carries the earlier answers on."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring.names import name_key, tidy
from scoring.refusal import Refusal
from scoring.transfer.dates import DateOrder
from scoring.transfer.grids import MOST_COLUMNS
from scoring.transfer.hints import Answers, read_day, read_year
from scoring.transfer.layouts.entries import ColumnsUnclear
from scoring.transfer.layouts.party_rows import assigned

Value = TypeVar("Value")

SAME_AS, JOIN, APART, REPEAT, SPLIT = "same-", "join-", "apart-", "repeat-", "split-pairs"
OF_QUESTIONS = ("time_zone", "code", "dates", "year", "day", "column-")
OF_PREVIEW = (SAME_AS, JOIN, APART, REPEAT, SPLIT)
_COLUMN = re.compile("column-(?:([1-9][0-9]{0,3})-)?([0-9]{1,3})")


def answers_in(data: QueryDict) -> Answers:
    """A faulty answer is left out, so that its question is asked again."""
    to_ask, layouts = _number(data.get("assign", "")), {}
    for header, roles in column_roles(data).items():
        try:
            layouts[header] = assigned(roles)
        except ColumnsUnclear:
            to_ask = header if any(roles.values()) and to_ask is None else to_ask
    return Answers(
        date_order=next((order for order in DateOrder if order == data.get("dates")), None),
        year=_or_none(read_year, data.get("year", "")),
        day=_or_none(read_day, data.get("day", "")),
        layouts={header: layout for header, layout in layouts.items() if header != to_ask},
        header_to_ask=to_ask,
        split_pairs=SPLIT in data,
        apart=set(map(name_key, _with_prefix(data, APART))),
        repeats=_with_prefix(data, REPEAT),
    )


def column_field(header: int, column: int) -> str:
    return f"column-{header}-{column}" if header else f"column-{column}"


def column_roles(data: QueryDict) -> dict[int, dict[int, str]]:
    """By the number of an unclear header, what each of its columns is said to be."""
    roles: dict[int, dict[int, str]] = defaultdict(dict)
    for name in data:
        if (field := _COLUMN.fullmatch(name)) and int(field[2]) < MOST_COLUMNS:
            roles[int(field[1] or 0)][int(field[2])] = data.get(name, "")
    return dict(roles)


def role_choices() -> list[tuple[str, str]]:
    sides = [
        choice
        for side in range(1, 5)
        for choice in (
            (f"names-{side}", _("Side %d: names") % side),
            (f"score-{side}", _("Side %d: score") % side),
        )
    ]
    return [
        ("", _("Ignore")),
        ("date", _("Date")),
        *sides[:4],
        ("score", _("The whole score, as in 104:57")),
        ("winners", _("Who won")),
        ("goats", _("Who was the goat")),
        *sides[4:],
        ("time", _("Time")),
        ("note", _("Note")),
        ("round", _("The round’s number")),
    ]


def same_as(data: QueryDict) -> dict[str, str]:
    """By the key of a new name, the player whom the user says that it is. A typed name beats a tick."""
    return ticked_as(data) | typed_as(data)


def ticked_as(data: QueryDict) -> dict[str, str]:
    return _by_key(_with_prefix(data, JOIN))


def typed_as(data: QueryDict) -> dict[str, str]:
    return _by_key(_with_prefix(data, SAME_AS))


def last_import(data: QueryDict) -> int | None:
    return _number(data.get("last_import", ""))


def _by_key(said: dict[str, str]) -> dict[str, str]:
    return {name_key(name): tidy(other) for name, other in said.items() if tidy(other)}


def _with_prefix(data: QueryDict, prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): data.get(name, "") for name in data if name.startswith(prefix)}


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else None


def _or_none(read: Callable[[str], Value], text: str) -> Value | None:
    with suppress(Refusal):
        return read(text)
    return None
