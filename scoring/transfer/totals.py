"""Rows that add up the rows above them."""

import re
from collections.abc import Collection
from itertools import groupby

from scoring.names import name_key
from scoring.transfer.cells import score_or_none
from scoring.transfer.layouts.entries import PartyRow
from scoring.transfer.score_cells import records_or_nothing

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
            and any(_number(last, each) for each in scores)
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
    """A whole score counts as a spreadsheet's time does, so its sum is known in either form."""
    records = records_or_nothing(row.text(column), 2)
    return 60 * records[0] + records[1] if records else score_or_none(row.text(column)) or 0
