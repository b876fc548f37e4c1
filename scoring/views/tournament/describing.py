"""A tournament's fixtures and table as its pages show them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.models import Tournament
from scoring.queries.snapshot import snapshot
from scoring.queries.standings.tables import Names
from scoring.queries.tournaments.state import Scoreline, fixture_key, load_state
from scoring.tournaments import progress
from scoring.tournaments.formats import Format
from scoring.tournaments.plan import Fixture, Spot
from scoring.tournaments.standings import Row, Rule, knocked_out, standings
from scoring.wording import tournaments as words
from scoring.wording.rounds import record_text, side_label


class ShownSide(NamedTuple):
    label: str
    record: str  # In the party that is being played, or in the only one.
    wins: str  # In a best of 3.
    has_won: bool


@dataclass(slots=True)
class ShownFixture:
    key: str
    heading: str
    table: str
    status: str
    sides: list[ShownSide]
    notes: list[str]
    kind: str  # "playing", "ready", "waiting" or "closed".
    can_start: bool
    action: str  # What the button that leads to its party says.


class ShownRow(NamedTuple):
    entrant: int
    place: str
    label: str
    wins: str  # Out of the fixtures played.
    difference: str
    note: str


class Shown:
    def __init__(self, tournament: Tournament) -> None:
        with snapshot():
            self.state, self.names = load_state(tournament), Names(tournament.league)
        self.contest, self.plan = self.state.contest, self.state.plan
        self.planned = progress.stages_planned(self.plan)
        self.stage = progress.present_stage(self.contest)
        self.is_over = tournament.is_over
        self.is_knockout = self.plan.format is Format.KNOCKOUT
        self.has_byes = self.plan.format in (Format.KNOCKOUT, Format.SWISS)

    @property
    def summary(self) -> str:
        return words.describe_tournament(self.plan)

    @property
    def progress(self) -> str:
        if self.is_over:
            return _("Ended early") if self.plan.ended_early else _("The tournament is over")
        if self.plan.ended_early:
            return _("The last parties are being played")
        if progress.disputes(self.contest):
            return _("A result has changed: the organiser is deciding")
        if not self.plan.called:
            return _("Not started yet")
        if self.is_knockout:
            return self.stage_name(self.stage)
        return _("Stage %(number)d of %(count)d") % {"number": self.stage + 1, "count": self.planned}

    @property
    def difference_heading(self) -> str:
        return _("Mean difference") if self.plan.format is Format.MIXER else _("Difference")

    @property
    def places_go_by(self) -> str:
        return str(words.PLACES_GO_BY[self.plan.format])

    @cached_property
    def champions(self) -> list[str]:
        return [self.label(entrant) for entrant in progress.champions(self.contest)] if self.is_over else []

    @cached_property
    def standings(self) -> list[Row]:
        return standings(self.contest)

    @cached_property
    def has_results(self) -> bool:
        return any(row.opponents for row in self.standings)

    @cached_property
    def rows(self) -> list[ShownRow]:
        is_undecided = self.is_knockout and not self.champions  # Those still in it have no place yet.
        out_of = _("%(won)d of %(played)d")
        out = knocked_out(self.contest) if self.is_knockout else {}
        return [
            ShownRow(
                row.entrant,
                "" if is_undecided and row.entrant not in out else str(row.place),
                self.label(row.entrant),
                out_of % {"won": row.won, "played": row.played} if row.played else "—",
                words.signed(row.merit.get(Rule.MEAN_DIFFERENCE, row.difference)),
                self._row_note(row, above, out.get(row.entrant)),
            )
            for row, above in zip(self.standings, [None, *self.standings], strict=False)
        ]

    def label(self, *entrants: int) -> str:
        return side_label([self.names[person] for each in entrants for person in self.plan.entrants[each]])

    def stage_name(self, stage: int) -> str:
        return words.stage_name(self.plan.format, stage, self.planned)

    def spots_in(self, stage: int) -> list[Spot]:
        """Those with two sides."""
        fixtures = self.plan.stages[stage] if stage < len(self.plan.stages) else ()
        return [Spot(stage, position) for position, each in enumerate(fixtures) if not each.is_bye]

    @cached_property
    def present(self) -> list[ShownFixture]:
        """The present stage's fixtures and any others that are open.

        They keep their order as tables finish, so that a tap does not land on the neighbours' button.
        """
        spots = sorted({*progress.open_spots(self.contest), *self.spots_in(self.stage)})
        spots.sort(key=lambda spot: spot.stage != self.stage)
        return [self.fixture(spot, names_stage=spot.stage != self.stage) for spot in spots]

    def resting_in(self, stage: int) -> list[str]:
        """Those who have a bye or sit out."""
        fixtures = self.plan.stages[stage] if stage < len(self.plan.stages) else ()
        if self.has_byes or not fixtures:
            return [self.label(*fixture.sides[0]) for fixture in fixtures if fixture.is_bye]
        if stage < self.stage:  # A latecomer would pass for one who sat it out.
            return []
        drawn = {entrant for fixture in fixtures if not fixture.is_bye for entrant in fixture.entrants}
        standing_in = {(each.person,) for fixture in fixtures for each in fixture.substitutes}
        free = (each for each in self.plan.active if each not in drawn)
        return [self.label(each) for each in free if self.plan.entrants[each] not in standing_in]

    @property
    def resting(self) -> list[str]:
        """Without those whom a knock-out has called to their next fixture already."""
        later = self.plan.stages[self.stage + 1 :] if self.is_knockout else ()
        called = {self.label(*side) for stage in later for fixture in stage for side in fixture.sides}
        return [label for label in self.resting_in(self.stage) if label not in called]

    def fixture(self, spot: Spot, *, names_stage: bool = False) -> ShownFixture:
        plan, fixture = self.plan, self.plan.at(spot)
        kind, missing = self._kind(spot), self.contest.missing_from(fixture)
        stage = _("For third place") if fixture.third else self.stage_name(spot.stage) if names_stage else ""
        table = _("Table %(number)s") % {"number": fixture.table} if fixture.table else ""
        if kind == "closed" and plan.tables:  # Another fixture may have the table now.
            table = ""
        notes = [
            _("%(person)s plays for %(absent)s")
            % {"person": self.names[person], "absent": self.names[absent]}
            for absent, person in fixture.substitutes
        ]
        if kind != "closed" and spot.stage < self.stage:
            notes.append(_("Left undecided in an earlier stage"))
        return ShownFixture(
            fixture_key(plan, spot.stage, fixture),
            f"{stage} · {table}" if stage and table else stage or table,
            str(fixture.table or ""),
            self._status(spot, kind),
            self._sides(fixture),
            notes + [_("%s has left: a substitute is needed") % self.names[person] for person in missing],
            kind,
            kind == "playing" or (kind == "ready" and not missing),
            _("Keep the score") if kind == "playing" else _("Start the party"),
        )

    def _kind(self, spot: Spot) -> str:
        fixture = self.plan.at(spot)
        if not self.contest.is_open(fixture):
            return "closed"
        if self.state.party_in_play(fixture):
            return "playing"
        is_due = self.plan.is_called(spot.stage) and not self.plan.ended_early
        return "ready" if is_due and fixture.table else "waiting"

    def _status(self, spot: Spot, kind: str) -> str:
        fixture = self.plan.at(spot)
        if fixture.dropped:
            return _("Dropped")
        if fixture.walkover is not None:
            return _("Walkover")
        if kind == "closed":
            return _("Bye") if fixture.is_bye else _("Finished")
        if party := self.state.party_in_play(fixture):
            return _("In play: round %d") % (party.rounds + 1)
        if self.plan.ended_early:
            return _("Not played")
        if not fixture.table:
            return _("Waits for a free table")
        if self.contest.has_party(fixture):
            return _("Needs another party")
        return _("Not begun") if kind == "ready" else ""

    def _sides(self, fixture: Fixture) -> list[ShownSide]:
        verdict, party = self.contest.verdict(fixture), self._party_shown(fixture)
        shows_wins = self.plan.best_of > 1 and bool(party or verdict.counted)
        return [
            ShownSide(
                self.label(*entrants),
                record_text(party.records, side) if party else "",
                str(verdict.wins[side]) if shows_wins else "",
                verdict.winner == side,
            )
            for side, entrants in enumerate(fixture.sides)
        ]

    def _party_shown(self, fixture: Fixture) -> Scoreline | None:
        if self.contest.is_open(fixture):
            return self.state.party_in_play(fixture)
        counted = self.contest.verdict(fixture).counted
        return self.state.scorelines[counted[0]] if len(counted) == 1 else None

    def _row_note(self, row: Row, above: Row | None, out_in: int | None) -> str:
        notes = [words.why_placed(row, above)]
        if self.is_knockout and not row.parted_by:
            notes = []
        if out_in is not None:
            notes.insert(0, _("Knocked out: %s") % self.stage_name(out_in))
        if row.entrant in self.plan.withdrawn:
            notes.append(_("Has withdrawn"))
        return ". ".join(filter(None, notes))
