"""Rows that are no parties, and rows that leave something to those above them."""

import re
from collections import Counter
from itertools import groupby

from django.utils.translation import gettext as _

from scoring.transfer.cells import is_blank, score_or_none
from scoring.transfer.layouts.entries import Cell, PartyRow
from scoring.transfer.questions import Question, Questions, Topic
from scoring.transfer.score_cells import records_or_nothing
from scoring.transfer.table import ResultsTable
from scoring.transfer.table_dates import DAY_FORM, read_day

_WORD = re.compile(r"[^\W\d]{2,}")
_CALLED_OFF = re.compile(
    r"\b(?:не ?(?:гра|игра|бул|был)|(?:гри|игры) не|скасов|в[іо][дт]м[іе]н|перен[еі]с|дощ|дожд|"
    r"no (?:game|play)|not played|cancel|postponed|rain(?:ed)?\b)",
    re.IGNORECASE,
)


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
    """Such a row has a date and a few words, and no result."""
    layout, kept = table.layout, []
    scores, names = layout.score_columns, layout.name_columns
    outcomes = {*layout.details.goats, *layout.details.winners}
    cells = Counter(text for row in table.rows for column, text in row.cells.items() if column in names)
    players = {word.lower() for text in cells for word in _WORD.findall(text) if not word.islower()}
    for row in table.rows:
        has_number = any(letter.isdigit() for column in scores for letter in row.text(column))
        if has_number or any(map(row.text, outcomes)):
            kept.append(row)
        elif _is_remark(
            [text for each in sorted(scores | names) if not is_blank(text := row.text(each))], cells, players
        ):
            table.ignore(row)
        else:
            kept.append(row)
    table.rows = kept


def _is_remark(texts: list[str], name_cells: Counter[str], players: set[str]) -> bool:
    """A row that names the usual players is a party, which may lack its score."""
    if any(map(_CALLED_OFF.search, texts)):
        return True
    if len(texts) < 2:
        return not any(name_cells[text] > 1 for text in texts)
    # A comma parts one remark into two cells.
    return (
        bool(players)
        and " " in texts[-1]
        and texts[-1].islower()
        and players.isdisjoint(_WORD.findall(texts[-1]))
    )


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
    for row in rows:
        if row.number in totals:
            table.ignore(row, _("(totals)"))
    table.rows = [row for row in rows if row.number not in totals]


def _number(row: PartyRow, column: int) -> int:
    """A whole score counts as a spreadsheet's time does, so its sum is known in either form."""
    records = records_or_nothing(row.text(column), 2)
    return 60 * records[0] + records[1] if records else score_or_none(row.text(column)) or 0


def _with_names_from_above(table: ResultsTable) -> list[PartyRow]:
    """For a row with a result whose first two sides, or one of them, are blank."""
    layout, rows = table.layout, list[PartyRow]()
    seats, results = (
        layout.seat_columns,
        {*layout.score_columns, *layout.details.goats, *layout.details.winners},
    )
    for row in table.rows:
        blank = [side for side in seats[:2] if side.isdisjoint(row.cells)]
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
    answer = questions.ask(
        Question(
            Topic.DAY_OF,
            _("These rows have no date, and stand under a sub-heading: %s. When were they played?") % remark,
            shown,
            {"above": _("On the day above: %s") % above.text},
            subject=table.subject(rows[0].number),
            form=DAY_FORM,
            check=read_day,
            about=table.row_text(rows[0]),
        )
    )
    if answer in ("", "above"):
        return rows
    return [row._replace(date=Cell(0, None, read_day(answer).isoformat())) for row in rows]
