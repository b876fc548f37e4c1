"""Rows that are no parties, and rows that leave something to those above them."""

import re
from collections import Counter
from itertools import groupby

from django.utils.translation import gettext as _

from scoring.transfer.cells import is_blank
from scoring.transfer.layouts.entries import Cell, PartyRow
from scoring.transfer.questions import Question, Questions, Topic
from scoring.transfer.table import ResultsTable
from scoring.transfer.table_dates import DAY_FORM, read_day
from scoring.transfer.totals import unlabelled_totals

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
    layout = table.layout
    others = {column for column in (*layout.name_columns, layout.details.date) if column is not None}
    totals = unlabelled_totals(table.rows, layout.score_columns, others)
    for row in totals:
        table.ignore(row, _("(totals)"))
    numbers = {row.number for row in totals}
    table.rows = [row for row in table.rows if row.number not in numbers]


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
