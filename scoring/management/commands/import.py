from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import name_key, tidy
from scoring.management import import_questions
from scoring.management.base import KozelCommand, league_by_id
from scoring.models import League
from scoring.party.services.corrections import Consent, Corrector
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.grids import shortened
from scoring.transfer.files.source import opened
from scoring.transfer.importing import Reading, Taken, carry_out, correct_from_rows, read_file
from scoring.transfer.planning.plan import ImportPlan
from scoring.transfer.questions import (
    Question,
    Questions,
    Unanswered,
)
from scoring.transfer.services.imports import Additions

_LONG_IMPORT = 500  # Parties.
_LARGE_FILE = 500_000  # Bytes.


class Command(KozelCommand):
    help = "Read a league file or a results table into a new league, or add it to one."
    _tenths_shown = 0

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--league", metavar="ID", help="add to this league")
        parser.add_argument("--dry-run", action="store_true", help="say what would happen, and store nothing")
        parser.add_argument("--json", action="store_true", help="print the outcome as JSON")
        parser.add_argument(
            "--same-as", metavar="NEW=KNOWN", action="append", default=[], help="a new name is this player’s"
        )
        import_questions.add_flags(parser)

    def run(self, **options: Any) -> None:
        league = League() if options["league"] is None else league_by_id(options["league"])
        same_as, taken = dict(map(_same_as, options["same_as"])), Taken()
        try:
            reading = self._read(options["file"], league, Questions(import_questions.answers_in(options)))
            if options["dry_run"]:
                plan = reading.plan(same_as)
            else:
                league, plan = carry_out(reading, same_as, self._progress)
                host = Corrector(phone="", device="kozel import", consent=Consent.ACCEPT, is_owner=True)
                taken = correct_from_rows(league, plan.corrections, host)
        except Unanswered as unanswered:
            if options["json"]:
                self._print_as_json(league, ImportPlan(Additions()), taken, unanswered.questions)
            raise Refusal(import_questions.in_words(unanswered.questions)) from unanswered
        except BadFile as refusal:
            raise Refusal(_with_first_rows(refusal)) from refusal
        if options["json"]:
            self._print_as_json(league, plan, taken, [])
        else:
            self._print_in_words(league, plan, taken, dry_run=options["dry_run"])

    def _read(self, path: Path, league: League, questions: Questions) -> Reading:
        with opened(path) as stream:
            if stream.tell() > _LARGE_FILE and self.stderr.isatty():
                self._tell(_("Reading the file…"))
            return read_file(stream, path.name, league, questions)

    def _progress(self, stored: int, total: int) -> None:
        if total >= _LONG_IMPORT and (tenths := 10 * stored // total) > self._tenths_shown:
            self._tenths_shown = tenths
            self._tell(_("Stored %(stored)d of %(total)d.") % {"stored": stored, "total": total})

    def _tell(self, message: str) -> None:
        self.stderr.write(message, style_func=str)

    def _print_as_json(
        self, league: League, plan: ImportPlan, taken: Taken, questions: list[Question]
    ) -> None:
        self.print_json(
            {
                "league": league.slug if league.pk else None,
                "added": len(plan.additions.parties),
                "corrected": len(plan.corrections) - len(taken.refused),
                "skipped": plan.skipped,
                "links": league.links if league.pk else None,
                "new_players": [player.name for player in plan.additions.players],
                "new_tournaments": [tournament.name for tournament in plan.additions.tournaments],
                "new_seasons": [season.name for season in plan.additions.seasons],
                "differences": plan.differences + plan.other_tournaments + taken.refused,
                "ignored": plan.ignored,
                "warnings": plan.warnings,
                "questions": list(map(import_questions.as_json, questions)),
            }
        )

    def _print_in_words(self, league: League, plan: ImportPlan, taken: Taken, *, dry_run: bool) -> None:
        corrected = len(plan.corrections) - len(taken.refused)
        lines = {
            _("Parties to add") if dry_run else _("Parties added"): str(len(plan.additions.parties)),
            _("Parties to correct") if dry_run else _("Parties updated from the file"): str(corrected or ""),
            _("Already in the league"): str(plan.skipped),
            _("New players"): ", ".join(player.name for player in plan.additions.players),
            _("New tournaments"): ", ".join(tournament.name for tournament in plan.additions.tournaments),
            _("New seasons"): ", ".join(season.name for season in plan.additions.seasons),
            _("Ignored"): "; ".join(plan.ignored),
            _("These differ from the file, and stay as the league has them"): "".join(
                f"\n  {each}" for each in plan.differences + plan.other_tournaments + taken.refused
            ),
        }
        for label, value in lines.items():
            if value:
                self.stdout.write(f"{label}: {value}")
        for warning in plan.warnings:
            self._tell(f"{_('Warning')}: {warning}")
        if not dry_run:
            self.print_links(league)


def _same_as(value: str) -> tuple[str, str]:
    name, _equals, other = value.partition("=")
    if not tidy(name) or not tidy(other):
        raise Refusal("--same-as: " + _("Write the new name, = and the player’s name."))
    return name_key(name), tidy(other)


def _with_first_rows(refusal: BadFile) -> str:
    lines = [f"  {number}: {' | '.join(cells)}" for number, cells in shortened(refusal.first_rows)]
    return "\n".join(
        [str(refusal), *([f"{_('The first rows, as they were read')}:"] if lines else []), *lines]
    )
