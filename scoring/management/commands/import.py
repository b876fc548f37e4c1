from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from scoring.management.base import KozelCommand, league_by_id
from scoring.models import League
from scoring.refusal import Refusal
from scoring.transfer.dates import DateOrder, DateOrderUnclear
from scoring.transfer.faults import BadFile
from scoring.transfer.grids import shortened
from scoring.transfer.hints import Answers, read_day, read_year
from scoring.transfer.importing import Reading, carry_out, read_file
from scoring.transfer.plan import Plan
from scoring.transfer.source import opened
from scoring.transfer.table_dates import DayUnknown, YearUnknown

Value = TypeVar("Value")

_LONG_IMPORT = 500  # Parties.
_LARGE_FILE = 500_000  # Bytes.


class Command(KozelCommand):
    help = "Read a league file or a results table into a new league, or add it to one."
    _tenths_shown = 0

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--league", metavar="ID", help="add to this league")
        parser.add_argument(
            "--dates", choices=[order.value for order in DateOrder], help="how to read 03/04/2026"
        )
        parser.add_argument("--year", metavar="YYYY", help="the year of dates that have none")
        parser.add_argument("--day", metavar="YYYY-MM-DD", help="the day of a table that has no dates")
        parser.add_argument("--dry-run", action="store_true", help="say what would happen, and store nothing")
        parser.add_argument("--json", action="store_true", help="print the outcome as JSON")

    def run(self, **options: Any) -> None:
        league = League() if options["league"] is None else league_by_id(options["league"])
        reading = self._read(options["file"], league, _answers(options))
        league, plan = (
            (league, reading.plan({})) if options["dry_run"] else carry_out(reading, {}, self._progress)
        )
        if options["json"]:
            self._print_as_json(league, plan)
        else:
            self._print_in_words(league, plan, dry_run=options["dry_run"])

    def _read(self, path: Path, league: League, answers: Answers) -> Reading:
        with opened(path) as stream:
            if stream.tell() > _LARGE_FILE and self.stderr.isatty():
                self._tell(_("Reading the file…"))
            try:
                return read_file(stream, path.name, league, answers)
            except Refusal as refusal:
                raise Refusal(_with_help(refusal)) from refusal

    def _progress(self, stored: int, total: int) -> None:
        if total >= _LONG_IMPORT and (tenths := 10 * stored // total) > self._tenths_shown:
            self._tenths_shown = tenths
            self._tell(_("Stored %(stored)d of %(total)d.") % {"stored": stored, "total": total})

    def _tell(self, message: str) -> None:
        self.stderr.write(message, style_func=str)

    def _print_as_json(self, league: League, plan: Plan) -> None:
        self.print_json(
            {
                "league": league.slug if league.pk else None,
                "added": len(plan.additions.parties),
                "skipped": plan.skipped,
                "links": league.links if league.pk else None,
                "new_players": [player.name for player in plan.additions.players],
                "new_tournaments": [tournament.name for tournament in plan.additions.tournaments],
                "new_seasons": [season.name for season in plan.additions.seasons],
                "differences": plan.differences + plan.other_tournaments,
                "ignored": plan.ignored,
                "warnings": plan.warnings,
            }
        )

    def _print_in_words(self, league: League, plan: Plan, *, dry_run: bool) -> None:
        lines = {
            _("Parties to add") if dry_run else _("Parties added"): str(len(plan.additions.parties)),
            _("Already in the league"): str(plan.skipped),
            _("New players"): ", ".join(player.name for player in plan.additions.players),
            _("New tournaments"): ", ".join(tournament.name for tournament in plan.additions.tournaments),
            _("New seasons"): ", ".join(season.name for season in plan.additions.seasons),
            _("Ignored"): "; ".join(plan.ignored),
            _("These differ from the file, and stay as the league has them"): "".join(
                f"\n  {each}" for each in plan.differences + plan.other_tournaments
            ),
        }
        for label, value in lines.items():
            if value:
                self.stdout.write(f"{label}: {value}")
        for warning in plan.warnings:
            self._tell(f"{_('Warning')}: {warning}")
        if not dry_run:
            self.print_links(league)


def _answers(options: dict[str, Any]) -> Answers:
    return Answers(
        date_order=options["dates"] and DateOrder(options["dates"]),
        year=_flag(options, "year", read_year),
        day=_flag(options, "day", read_day),
    )


def _flag(options: dict[str, Any], name: str, read: Callable[[str], Value]) -> Value | None:
    try:
        return None if options[name] is None else read(str(options[name]))
    except Refusal as refusal:
        raise Refusal(f"--{name}: {refusal}") from refusal


def _with_help(refusal: Refusal) -> str:
    flags = {
        DateOrderUnclear: _("Add --dates dmy (day first) or --dates mdy (month first)."),
        YearUnknown: _("Add --year with the year, as in --year 2026."),
        DayUnknown: _("Add --day with the day of its parties, as in --day 2026-05-09."),
    }
    if flag := flags.get(type(refusal)):
        return f"{refusal} {flag}"
    rows = shortened(refusal.first_rows) if isinstance(refusal, BadFile) else []
    lines = [f"  {number}: {' | '.join(cells)}" for number, cells in rows]
    return "\n".join(
        [str(refusal), *([f"{_('The first rows, as they were read')}:"] if rows else []), *lines]
    )
