"""A tournament's progress and stages as its pages show them."""

from collections.abc import Iterable
from datetime import date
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
from scoring.tournament.engine.plan import Fixture, Person, Spot, Stage
from scoring.tournament.engine.qualifying import open_cut
from scoring.tournament.engine.rows import Row
from scoring.tournament.engine.standings import standings
from scoring.tournament.engine.table_numbers import tables_by_person
from scoring.tournament.queries.state import load_state
from scoring.tournament.wording import labels as words


class Resting(NamedTuple):
    """Those who have a bye or sit out."""

    heading: str
    labels: list[str]


class ShownTournament:
    def __init__(self, tournament: Tournament) -> None:
        with snapshot():
            self.state, self.names = load_state(tournament), Names(tournament.league)
        self.contest, self.plan = self.state.contest, self.state.plan
        self.planned = progress.stages_planned(self.plan)
        self.stage = progress.present_stage(self.contest)
        self.is_over = tournament.is_over
        self.is_knockout = self.plan.format is Format.KNOCKOUT
        # A knock-out's or a play-off's, drawn or not.
        self.bracket_stages = range(progress.stages_before_knockout(self.plan), self.planned)
        self.is_in_bracket = self.is_knockout or self.plan.is_playoff_drawn
        self.is_in_groups = bool(self.plan.groups) and not (self.is_in_bracket or self.is_over)

    @property
    def summary(self) -> str:
        return words.describe_tournament(self.plan)

    @property
    def progress(self) -> str:
        if self.is_over:
            return _("Ended early") if self.plan.ended_early else _("The tournament is over")
        if self.plan.ended_early:
            return _("The last parties are being played")
        if progress.is_disputed(self.contest):
            return _("A result has changed: the organiser is deciding")
        if not self.plan.called:
            return _("Not started yet")
        if open_cut(self.contest):
            return _("Level at the cut: the organiser is deciding")
        if self.is_in_bracket:
            return self.stage_name(self.stage)
        return _("Stage %(number)d of %(count)d") % {
            "number": self.stage + 1,
            "count": self.bracket_stages.start,
        }

    @property
    def present_day(self) -> str:
        return "" if self.is_over else self.stage_day(self.stage)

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
        notes = [str(words.PLACES_GO_BY[self.plan.format])]
        if self.plan.groups:
            notes.append(
                _("Across groups: by the place in the group, the share of wins and the mean difference.")
            )
        if len(set(map(len, self.plan.groups))) > 1:
            notes.append(_("Those two leave out fixtures against the places that the smallest group lacks."))
        if self.plan.playoff:
            notes.append(_("The play-off decides the top %d places.") % self.plan.playoff.size)
        return " ".join(notes)

    @cached_property
    def champions(self) -> list[str]:
        return [self.label(entrant) for entrant in self.champion_entrants]

    @cached_property
    def champion_entrants(self) -> list[int]:
        return progress.champions(self.contest) if self.is_over or self.is_in_bracket else []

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

    def label(self, *entrants: int) -> str:
        return side_label([self.names[person] for each in entrants for person in self.plan.entrants[each]])

    def stage_name(self, stage: int) -> str:
        return words.stage_name(stage, self.bracket_stages)

    def day_name(self, day: date | None, *, weekday: bool = True) -> str:
        return words.day_name(day, self.contest.today, weekday=weekday) if day else ""

    def stage_day(self, stage: int) -> str:
        return self.day_name(self.plan.day_of(stage))

    def group_of(self, entrant: int) -> str:
        group = self.plan.group_of(entrant)
        return "" if group is None else words.group_name(group)

    def group_name(self, fixture: Fixture) -> str:
        """Empty where it is no group's."""
        return "" if fixture.in_playoff else self.group_of(min(fixture.entrants))

    def spots_in(self, stage: int) -> list[Spot]:
        """Those with two sides."""
        fixtures = self.plan.stages[stage] if stage < len(self.plan.stages) else ()
        return [Spot(stage, position) for position, each in enumerate(fixtures) if not each.is_bye]

    def is_called_off(self, fixture: Fixture) -> bool:
        """Whether a side was struck out before it had a party."""
        return fixture.has_any_of(self.struck_out) and not self.contest.has_party(fixture)

    def resting_in(self, stage: int) -> Resting:
        fixtures = self.plan.stages[stage] if stage < len(self.plan.stages) else ()
        if self.plan.format is Format.SWISS or stage in self.bracket_stages or not fixtures:
            byes = (entrant for fixture in fixtures if fixture.is_bye for entrant in fixture.entrants)
            staying = (each for each in byes if stage < self.stage or each not in self.plan.withdrawn)
            return Resting(_("Bye"), list(map(self.label, staying)))
        played = (self.contest.as_played(each) for each in fixtures if not self.is_called_off(each))
        drawn = {entrant for fixture in played if not fixture.is_bye for entrant in fixture.entrants}
        busy = {each.person for fixture in fixtures for each in fixture.substitutes}
        # A smaller group has ended, and does not sit out the stages that are left.
        groups_on = {self.plan.group_of(min(fixture.entrants)) for fixture in fixtures}
        free = (
            each
            for each in self._entered_at(stage)
            if each not in drawn and self.plan.group_of(each) in groups_on
        )
        labels = [self.label(each) for each in free if busy.isdisjoint(self.plan.entrants[each])]
        return Resting(_("Sitting out"), labels)

    @property
    def resting(self) -> Resting:
        """Without those who are at a table now, or whom a knock-out has called to their next fixture."""
        plan, resting = self.plan, self.resting_in(self.stage)
        if not resting.labels:
            return resting
        later = plan.stages[self.stage + 1 :] if self.is_in_bracket else ()
        busy = _drawn_in(later)
        busy.update(each for each in plan.active if self.tables_by_person.keys() & plan.entrants[each])
        called = set(map(self.label, busy))
        return resting._replace(labels=[label for label in resting.labels if label not in called])

    def _entered_at(self, stage: int) -> list[int]:
        """A latecomer plays at once, and one who has left was there at least until their last fixture."""
        plan, away = self.plan, set(self.plan.withdrawn)
        if stage < self.stage:
            away -= _drawn_in(plan.stages[stage : self.stage + 1])
            away |= set(plan.latecomers) - _drawn_in(plan.stages[: stage + 1])
        away |= self.struck_out
        return [each for each in range(len(plan.entrants)) if each not in away]


def _drawn_in(stages: Iterable[Stage]) -> set[int]:
    return {entrant for stage in stages for fixture in stage for entrant in fixture.entrants}
