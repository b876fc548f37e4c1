"""Columns of numbers whose headings do not say whether they belong to the parties."""

from dataclasses import replace

from django.utils.translation import gettext as _

from scoring.core.name_grammar import looks_like_a_name
from scoring.core.names import name_key
from scoring.core.wording.errors import quoted
from scoring.transfer.questions import Hints, Question, Topic
from scoring.transfer.tables.cells import score_or_none
from scoring.transfer.tables.layouts.party_rows import PartyRows
from scoring.transfer.tables.layouts.player_columns import PlayerColumns, shows_a_player
from scoring.transfer.tables.table import ResultsTable


def ask_about_columns(table: ResultsTable, hints: Hints) -> None:
    layout = table.layout
    others = set(layout.details.with_whole_scores) - layout.score_columns
    if isinstance(layout, PlayerColumns):
        text, meaning = _("Is %s a player?"), _("Yes, these are a player’s records")
        unsure = _maybe_players(table, layout, hints)
        others |= {each for each in unsure if not _is_taken(table, each, text, ("player", meaning), hints)}
        layout = replace(layout, names={at: name for at, name in layout.names.items() if at not in others})
    elif isinstance(layout, PartyRows):
        text = _("The column %s seems to hold scores too. Are they more parties?")
        meaning = _("Yes, each is one more party of the same players")
        more = [each for each in sorted(others) if _is_taken(table, each, text, ("parties", meaning), hints)]
        layout, others = replace(layout, more_records=tuple(more)), others.difference(more)
    table.read_as(layout, without=others)


def _maybe_players(table: ResultsTable, layout: PlayerColumns, hints: Hints) -> list[int]:
    """Where there are only two columns, both are players'."""
    unknown = [
        column
        for column, name in layout.names.items()
        if len(layout.names) > 2 and name_key(name) not in hints.known_names and not looks_like_a_name(name)
    ]
    rows = [
        {
            at: number
            for at in row.cells.keys() & layout.names
            if (number := score_or_none(row.text(at))) is not None
        }
        for row in (table.rows if unknown else [])
    ]
    return [column for column in unknown if not shows_a_player(column, rows, hints.rules)]


def _is_taken(table: ResultsTable, column: int, text: str, choice: tuple[str, str], hints: Hints) -> bool:
    heading = table.heading(column) or str(column + 1)
    question = Question(
        Topic.COLUMN,
        text % quoted(heading),
        table.shown(row for row in table.rows if row.text(column)),
        dict([choice, ("ignore", _("No, ignore this column"))]),
        subject=heading,
        about=heading,
    )
    return hints.questions.ask(question) == choice[0]
