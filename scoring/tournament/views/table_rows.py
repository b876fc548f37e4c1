"""A tournament's tables in words: each line with the reason for its place."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.tournament.engine.bracket import in_bracket, knocked_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.rows import Row, Rule
from scoring.tournament.engine.standings import group_tables, order, playoff_counts
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.wording import labels as words


class ShownRow(NamedTuple):
    entrant: int
    place: str
    label: str
    wins: str  # Out of the fixtures played.
    difference: str
    note: str


class ShownTable(NamedTuple):
    heading: str
    rows: list[ShownRow]


def final_rows(shown: ShownTournament) -> list[ShownRow]:
    """Of all entrants, a play-off included."""
    has_final = shown.is_knockout or playoff_counts(shown.contest)
    out = knocked_out(shown.contest) if has_final else {}
    unplaced = in_bracket(shown.plan).difference(out) if has_final and not shown.champions else set()
    title_at = next((row.place for row in shown.standings if row.entrant in shown.champion_entrants), 0)
    rows = []
    for row, above in _with_row_above(shown.standings):
        notes = [_how_out(shown, row, out[row.entrant])] if row.entrant in out else []
        if Rule.GROUP_PLACE in row.merit:
            group = shown.group_of(row.entrant)
            notes.append(
                _("%(group)s, place %(place)d") % {"group": group, "place": -row.merit[Rule.GROUP_PLACE]}
            )
        notes += _notes(shown, row, above)
        if row.place <= title_at and not row.has_played_a_party:
            notes.append(_("Has played no party, and so does not take the title"))
        line = _line(shown, row, notes)
        rows.append(line._replace(place="") if row.entrant in unplaced else line)
    return rows


def first_part_tables(shown: ShownTournament) -> list[ShownTable]:
    """What was played before any play-off: a table for each group, or else one with no heading."""
    tables = group_tables(shown.contest) or [order(shown.contest)]
    return [
        ShownTable(
            words.group_name(number) if shown.plan.groups else "",
            [_line(shown, row, _notes(shown, row, above)) for row, above in _with_row_above(table)],
        )
        for number, table in enumerate(tables)
    ]


def _with_row_above(rows: list[Row]) -> list[tuple[Row, Row | None]]:
    return list(zip(rows, [None, *rows], strict=False))


def _how_out(shown: ShownTournament, row: Row, stage: int) -> str:
    if row.merit[Rule.THIRD_PLACE]:
        return _("Won the fixture for third place")
    if row.parted_by is Rule.THIRD_PLACE:  # Its reason says it.
        return ""
    if stage == shown.planned - 1 and shown.champions:
        return _("Lost the final")
    return _("Knocked out: %s") % shown.stage_name(stage)


def _notes(shown: ShownTournament, row: Row, above: Row | None) -> list[str]:
    is_out_together = Rule.REACHED in row.merit and not row.parted_by
    notes = [] if is_out_together else [words.why_placed(row, above)]
    return [*notes, _("Has withdrawn")] if row.entrant in shown.plan.withdrawn else notes


def _line(shown: ShownTournament, row: Row, notes: list[str]) -> ShownRow:
    if row.entrant in shown.struck_out:
        notes = [_("Struck out: left with under half of the fixtures decided, so none of them counts")]
    return ShownRow(
        row.entrant,
        str(row.place) if shown.has_results else "",
        shown.label(row.entrant),
        _("%(won)d of %(played)d") % {"won": row.won, "played": row.played} if row.played else "—",
        words.signed(
            row.merit[Rule.MEAN_DIFFERENCE] if shown.plan.format is Format.MIXER else row.difference
        ),
        ". ".join(filter(None, notes)),
    )
