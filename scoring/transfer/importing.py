"""An import from end to end: read the file, plan, and only then write."""

from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePath
from typing import IO
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.heavy_work import report_progress, with_progress
from scoring.core.names import tidy
from scoring.core.queries.lookup import find_party
from scoring.core.queries.players import players_by_key
from scoring.core.queries.snapshot import snapshot
from scoring.core.services.transactions import pause_for_writers
from scoring.league.services.hidden_leagues import hidden_until_filled, open_league
from scoring.models import Change, League
from scoring.party.services.corrections import Corrector, Stale, change_seats, correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.replacing import replace_party
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.files.source import FileKind, kind_of
from scoring.transfer.league_file.reader import read_league_file
from scoring.transfer.planning.matching import describe_party
from scoring.transfer.planning.plan import ImportPlan, plan_import
from scoring.transfer.planning.repeats import Repeat
from scoring.transfer.planning.tournaments import check_parties_are_known
from scoring.transfer.planning.versions import Versions
from scoring.transfer.questions import Hints, Questions
from scoring.transfer.services.disk_space import check_room_on_disk
from scoring.transfer.services.imports import add_to_league, importing, kept_answers
from scoring.transfer.tables.reader import read_table


@dataclass(frozen=True)
class Reading:
    """A file, read for a league that may not be saved yet."""

    league: League
    file: LeagueDraft
    file_name: str
    questions: Questions

    def plan(self, same_as: Mapping[str, str]) -> ImportPlan:
        """`same_as` says, by the key of a new name, whose other name it is."""
        report_progress(_("Looking for what is new"))
        with snapshot():
            plan = plan_import(self.league, self.file, same_as, self.questions)
        if plan.additions.parties:
            check_room_on_disk(plan.additions.parties)
        return plan


@dataclass
class Taken:
    """What came of taking the file's versions."""

    changes: list[Change] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)  # Each names a party, and why it stayed.

    def __add__(self, other: "Taken") -> "Taken":
        return Taken(self.changes + other.changes, self.refused + other.refused)


def read_file(
    stream: IO[bytes],
    file_name: str,
    league: League,
    questions: Questions | None = None,
) -> Reading:
    """An unsaved league takes its name, time zone, rules and order of places from the file."""
    file_name = tidy("".join(filter(str.isprintable, file_name)))
    report_progress(_("Reading the file"))
    questions = questions or Questions({})
    questions.recall(kept_answers(league) if league.pk else ())
    kind = kind_of(stream)
    if kind is FileKind.LEAGUE_FILE:
        file = read_league_file(stream)
        check_parties_are_known(file, league)
    else:
        known = players_by_key(league) if league.pk else {}
        file = read_table(stream, kind, Hints(league.zone, league.today, league.rules, known, questions))
        file.name = PurePath(file_name).stem[: limits.NAME_LENGTH].strip()
    if league.pk is None:
        league.name, league.settings = file.name, file.rules.to_json()
        league.time_zone = file.time_zone or league.time_zone
        vars(league).update(file.places)
    return Reading(league, file, file_name, questions)


def carry_out(
    reading: Reading,
    same_as: Mapping[str, str],
    progress: Callable[[int, int], None] = lambda stored, total: None,
    founding_id: UUID | None = None,
) -> tuple[League, ImportPlan]:
    league, plan = reading.league, reading.plan(same_as)

    def report(stored: int) -> None:
        check_room_on_disk()  # Other imports may be filling it too.
        report_progress(_("Saving the parties"), stored, len(plan.additions.parties))
        progress(stored, len(plan.additions.parties))

    with (
        nullcontext() if league.pk else hidden_until_filled(league),
        importing(league, reading.file_name) as job,
    ):
        # Another import may have ended since the plan was made. None can from now on.
        if not League.with_hidden.filter(pk=league.pk, page_epoch=league.page_epoch).exists():
            plan = reading.plan(same_as)
        add_to_league(job, plan.additions, report)
    return open_league(league, founding_id) if league.hidden else league, plan


def take_from_file(league: League, chosen: list[Versions], seen: Container[str], by: Corrector) -> Taken:
    """`seen` has the fingerprints of the league's parties as they were when the choice was made."""
    updates = [
        (each.in_file, partial(replace_party, league, each.uid, each.in_file, seen, by)) for each in chosen
    ]
    return _update(league, updates)


def correct_from_rows(league: League, chosen: list[Repeat], by: Corrector) -> Taken:
    """Gives each of the league's parties what the row that repeats it says."""
    return _update(league, [(each.row.party, partial(_correct, league, each, by)) for each in chosen])


def _correct(league: League, repeat: Repeat, by: Corrector) -> Change | None:
    party = find_party(league, repeat.held.uid)
    if party is None:
        raise Stale
    facts, by = repeat.correction(league.zone), replace(by, revision=repeat.held.revision)
    if repeat.seats == repeat.held.seats:
        return correct_party(party, facts, by)
    return change_seats(party, repeat.seats, by, facts)


def _update(league: League, updates: Sequence[tuple[PartyDraft, Callable[[], Change | None]]]) -> Taken:
    taken = Taken()
    for in_file, update in with_progress(_("Updating parties from the file"), updates, len(updates)):
        try:
            change = update()
        except Stale:
            why = _("It has changed in the league since the preview.")
            taken.refused.append(f"{describe_party(in_file, league)}: {why}")
        except Refusal as refusal:
            taken.refused.append(f"{describe_party(in_file, league)}: {refusal}")
        else:
            taken.changes += [change] if change else []
        pause_for_writers()
    return taken
