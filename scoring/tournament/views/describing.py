"""A tournament's progress and table as its pages show them."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.queries.snapshot import snapshot
from scoring.models import Tournament
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.tables import Names
from scoring.tournament.engine import progress
from scoring.tournament.engine.counting import Counted, counted_fixtures, struck_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture, Person, Spot
from scoring.tournament.engine.standings import Row, Rule, knocked_out, standings
from scoring.tournament.engine.table_numbers import tables_by_person
from scoring.tournament.queries.state import load_state
from scoring.tournament.wording import labels as words


class ShownRow(NamedTuple):
    entrant: int
    place: str
    label: str
    wins: str  # Out of the fixtures played.
    difference: str
    note: str


class ShownTournament:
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
    def difference_note(self) -> str:
        if self.state.tournament.rules.shows_points(2):
            note = _("The difference is one’s own points less the opponents’.")
        else:
            note = _("The difference is the opponents’ records less one’s own.")
        if any(party.records is None for party in self.state.scorelines.values()):
            note += " " + _("A party that a last tile or a named goat decided adds nothing to it.")
        return note

    @property
    def places_go_by(self) -> str:
        return str(words.PLACES_GO_BY[self.plan.format])

    @cached_property
    def champions(self) -> list[str]:
        return [self.label(entrant) for entrant in self.champion_entrants]

    @cached_property
    def champion_entrants(self) -> list[int]:
        return progress.champions(self.contest) if self.is_over or self.is_knockout else []

    @cached_property
    def open_spots(self) -> list[Spot]:
        return progress.open_spots(self.contest)

    @cached_property
    def counted(self) -> dict[Spot, Counted]:
        return counted_fixtures(self.contest)

    @cached_property
    def struck_out(self) -> set[int]:
        return set(struck_out(self.contest))

    @cached_property
    def tables_by_person(self) -> dict[Person, int]:
        return tables_by_person(self.contest)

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
        title_at = next((row.place for row in self.standings if row.entrant in self.champion_entrants), 0)
        return [
            ShownRow(
                row.entrant,
                "" if is_undecided and row.entrant not in out else str(row.place),
                self.label(row.entrant),
                out_of % {"won": row.won, "played": row.played} if row.played else "—",
                words.signed(row.merit.get(Rule.MEAN_DIFFERENCE, row.difference)),
                self._row_note(row, above, out.get(row.entrant), title_at),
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

    def is_called_off(self, fixture: Fixture) -> bool:
        """Whether a side was struck out before it had a party."""
        return fixture.has_any_of(self.struck_out) and not self.contest.has_party(fixture)

    def resting_in(self, stage: int) -> list[str]:
        """Those who have a bye or sit out."""
        fixtures = self.plan.stages[stage] if stage < len(self.plan.stages) else ()
        if self.has_byes or not fixtures:
            byes = (entrant for fixture in fixtures if fixture.is_bye for entrant in fixture.entrants)
            return [
                self.label(each) for each in byes if stage < self.stage or each not in self.plan.withdrawn
            ]
        if stage < self.stage:  # A latecomer would pass for one who sat it out.
            return []
        played = (self.contest.as_played(each) for each in fixtures if not self.is_called_off(each))
        drawn = {entrant for fixture in played if not fixture.is_bye for entrant in fixture.entrants}
        busy = {each.person for fixture in fixtures for each in fixture.substitutes}
        busy.update(self.tables_by_person if stage == self.stage else ())
        free = (each for each in self.plan.active if each not in drawn)
        return [self.label(each) for each in free if busy.isdisjoint(self.plan.entrants[each])]

    @property
    def resting(self) -> list[str]:
        """Without those whom a knock-out has called to their next fixture already."""
        later = self.plan.stages[self.stage + 1 :] if self.is_knockout else ()
        called = {self.label(*side) for stage in later for fixture in stage for side in fixture.sides}
        return [label for label in self.resting_in(self.stage) if label not in called]

    def _row_note(self, row: Row, above: Row | None, out_in: int | None, title_at: int) -> str:
        if row.entrant in self.struck_out:
            return _("Struck out: left with under half of the fixtures decided, so none of them counts")
        notes = [words.why_placed(row, above)]
        if self.is_knockout and not row.parted_by:
            notes = []
        if out_in is not None:
            notes.insert(0, _("Knocked out: %s") % self.stage_name(out_in))
        if row.entrant in self.plan.withdrawn:
            notes.append(_("Has withdrawn"))
        if row.place <= title_at and not row.has_played_a_party:
            notes.append(_("Has played no party, and so does not take the title"))
        return ". ".join(filter(None, notes))
