"""Rows that are no parties, and rows that leave something to those above them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext as _

from scoring.transfer.questions import Questions, Topic
from scoring.transfer.tables.cells import is_blank, score_or_none
from scoring.transfer.tables.layouts.entries import Cell, PartyRow
from scoring.transfer.tables.row_dates import DAY_FORM, read_day
from scoring.transfer.tables.score_cells import records_or_nothing
from scoring.transfer.tables.table import ResultsTable

_WORD = re.compile(r"[^\W\d]{2,}")
_NOT_PLAYED = re.compile(
    r"\b(?:не ?(?:гра|игра)л|(?:гри|игры) не|скасов|отмен|перен[еі]с|not? (?:game|play)|cancel|postpon)"
)
_RAIN = re.compile(r"\b(?:дощ|дожд|rain(?:ed)?\b)")


def keep_party_rows(table: ResultsTable, questions: Questions) -> None:
    _drop_days_without_play(table)
    _drop_totals(table)
    table.rows = _with_names_from_above(table)
    table.rows = [
        row
        for (remark, _date), rows in groupby(table.rows, lambda row: (row.remark, row.date))
        for row in _dated_under(remark, list(rows), table, questions)
    ]


def _drop_days_without_play(table: ResultsTable) -> None:
    """Such a row has a date and a few words, and no result. One that names the usual players is a party."""
    layout = table.layout
    scores, names = layout.score_columns, sorted(layout.name_columns)
    outcomes = layout.details.outcome_columns
    sides = {text for row in table.rows if len(texts := _texts(row, names)) > 1 for text in texts}
    players = {word.lower() for text in sides for word in _WORD.findall(text) if not word.islower()}

    def is_remark(row: PartyRow) -> bool:
        in_scores, in_names = _texts(row, scores), _texts(row, names)
        if any(map(str.isdigit, "".join(in_scores))) or any(map(row.text, outcomes)):
            return False
        said = " ".join([*in_scores, *filter(str.islower, in_names)]).lower()
        if _RAIN.search(said) or _NOT_PLAYED.search(f"{said} {row.text(layout.details.note).lower()}"):
            return True
        if len(texts := [*in_names, *in_scores]) < 2:
            return sides.isdisjoint(texts)
        # A comma parts one remark into two cells.
        is_phrase = " " in texts[-1] and texts[-1].islower()
        return is_phrase and bool(players) and players.isdisjoint(_WORD.findall(texts[-1]))

    table.drop([row for row in table.rows if is_remark(row)])


def _texts(row: PartyRow, columns: Iterable[int]) -> list[str]:
    return list(dict.fromkeys(text for text in map(row.text, columns) if not is_blank(text)))


def _drop_totals(table: ResultsTable) -> None:
    """Rows with no label, date or names that add up an evening, or the whole table."""
    layout, rows = table.layout, table.rows
    scores, others = layout.score_columns, {*layout.name_columns, layout.details.date}

    def sums_up(last: PartyRow, above: list[PartyRow]) -> bool:
        return (
            len(above) > 1
            and others.isdisjoint(last.cells)
            and any(_number(last, each) for each in scores)
            and all(_number(last, each) == sum(_number(row, each) for row in above) for each in scores)
        )

    def ends_of_evenings(rows: list[PartyRow]) -> set[int]:
        evenings = (list(evening) for _date, evening in groupby(rows, lambda row: row.date and row.date.text))
        return {evening[-1].number for evening in evenings if sums_up(evening[-1], evening[:-1])}

    totals = ends_of_evenings(rows[:-1])
    is_last_one = rows and sums_up(rows[-1], [row for row in rows[:-1] if row.number not in totals])
    totals = {*totals, rows[-1].number} if is_last_one else ends_of_evenings(rows)
    table.drop([row for row in rows if row.number in totals], _("(totals)"))


def _number(row: PartyRow, column: int) -> int:
    """A whole score counts as a spreadsheet's time does, so its sum is known in either form."""
    records = records_or_nothing(row.text(column), 2)
    return 60 * records[0] + records[1] if records else score_or_none(row.text(column)) or 0


def _with_names_from_above(table: ResultsTable) -> list[PartyRow]:
    """For a row with a result whose first two sides, or one of them, are blank."""
    layout, rows = table.layout, list[PartyRow]()
    results = layout.score_columns | layout.details.outcome_columns
    seats = layout.seat_columns[:2]
    for row in table.rows:
        blank = [side for side in seats if side.isdisjoint(row.cells)]
        if blank and rows and not results.isdisjoint(row.cells):
            columns = layout.name_columns if len(blank) == 2 else blank[0]
            above = {column: text for column, text in rows[-1].cells.items() if column in columns}
            row = row._replace(cells=above | row.cells, borrowed=frozenset(columns - row.cells.keys()))
        rows.append(row)
    return rows


def _dated_under(
    remark: str, rows: list[PartyRow], table: ResultsTable, questions: Questions
) -> list[PartyRow]:
    """A sub-heading such as “Next week” may end the day that is written above it."""
    above = rows[0].date
    if not remark or above is None:
        return rows
    shown = table.shown(row._replace(date=None) for row in rows)
    text = _("These rows have no date, and stand under a sub-heading: %s. When were they played?") % remark
    question = table.question(Topic.DAY_OF, rows[0], text, {"above": _("On the day above: %s") % above.text})
    answer = questions.ask(replace(question, rows=shown, form=DAY_FORM, check=read_day))
    if answer in ("", "above"):
        return rows
    return [row._replace(date=Cell(0, None, read_day(answer).isoformat())) for row in rows]
