"""Rows that add up the rows above them."""

import re
from collections.abc import Collection
from itertools import groupby

from scoring.names import name_key
from scoring.transfer.cells import score_or_none
from scoring.transfer.layouts.entries import PartyRow

_WORD = r"(grand |sub)?totals?|sum|разом|[ув]сього|підсумок|сума|итого|всего|сумма"
_LABEL = re.compile(rf"{_WORD}|(({_WORD}) )?(за|for) (the )?(веч[іе]р|день|місяць|месяц|evening|day|month)")


def is_label_of_totals(text: str) -> bool:
    return bool(_LABEL.fullmatch(name_key(text).strip(": ")))


def unlabelled_totals(rows: list[PartyRow], scores: Collection[int], others: set[int]) -> list[PartyRow]:
    """Those that end an evening or the table. `others` are the columns of the date and the names."""

    def sums_up(last: PartyRow, above: list[PartyRow]) -> bool:
        return (
            len(above) > 1
            and others.isdisjoint(last.cells)
            and all(_number(last, each) == sum(_number(row, each) for row in above) for each in scores)
        )

    def ends_of_evenings(rows: list[PartyRow]) -> list[PartyRow]:
        evenings = (list(evening) for _date, evening in groupby(rows, lambda row: row.date and row.date.text))
        return [evening[-1] for evening in evenings if sums_up(evening[-1], evening[:-1])]

    found = ends_of_evenings(rows[:-1])
    numbers = {row.number for row in found}
    if rows and sums_up(rows[-1], [row for row in rows[:-1] if row.number not in numbers]):
        return [*found, rows[-1]]
    return ends_of_evenings(rows)


def _number(row: PartyRow, column: int) -> int:
    return score_or_none(row.text(column)) or 0
