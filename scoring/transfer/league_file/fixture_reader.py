"""Reads the stages of one tournament of a league file, and those of its play-off."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.tournament.engine.formats import Format, Side
from scoring.tournament.engine.plan import Fixture, Person, Stage, Substitute
from scoring.transfer.league_file import values
from scoring.transfer.league_file.values import optional, within

_FLAGS = ("third", "dropped", "forfeited", "overruled")


@dataclass
class FixtureReader:
    format: Format
    entrants: tuple[tuple[Person, ...], ...]
    person_named: Callable[[object], Person]
    names: dict[Person, str]
    _parties: set[str] = field(default_factory=set)

    def stages(self, owner: dict[str, Any], *, in_playoff: bool = False) -> tuple[Stage, ...]:
        with within("stages"):
            listed = values.as_list(optional(owner, "stages", []))
            if len(listed) > limits.STAGES_IN_TOURNAMENT:
                most = limits.STAGES_IN_TOURNAMENT
                raise Refusal(_("Too many stages: the most in a tournament is %d.") % most)
        stages = []
        for number, stage in enumerate(listed, 1):
            with within(_("Stage %d") % number):
                stages.append(self._stage(values.as_list(stage), in_playoff))
        return tuple(stages)

    def indexes(self, given: object) -> tuple[int, ...]:
        return tuple(values.as_number(each, len(self.entrants) - 1) for each in values.as_list(given))

    def _stage(self, listed: list[Any], in_playoff: bool) -> Stage:
        if in_playoff and not listed:
            raise Refusal(_("It has no fixtures. Leave out a stage that is not drawn yet."))
        stage = []
        for number, fixture in enumerate(listed, 1):
            with within(_("Fixture %d") % number):
                stage.append(self._fixture(values.as_object(fixture), in_playoff))
        entrants = (entrant for fixture in stage for side in fixture.sides for entrant in side)
        check_once(entrants, _("Entrant %s stands in it twice."))
        return tuple(stage)

    def _fixture(self, given: dict[str, Any], in_playoff: bool) -> Fixture:
        with within("sides"):
            sides = tuple(map(self._side, values.as_list(given.get("sides"))))
            if len(sides) not in (1, 2):
                raise Refusal(_("A fixture has two sides, or one for a bye."))
        with within("parties"):
            parties = tuple(map(self._party, values.as_list(optional(given, "parties", []))))
        with within("walkover"):
            walkover = None if given.get("walkover") is None else values.as_number(given["walkover"], 1)
        if len(sides) == 1 and (parties or walkover is not None):
            raise Refusal(_("A bye has no parties and no walkover."))
        flags: dict[str, Any] = {"in_playoff": in_playoff}
        for flag in _FLAGS:
            with within(flag):
                flags[flag] = values.as_flag(given.get(flag))
        if flags["third"] and not (in_playoff or self.format is Format.KNOCKOUT):
            raise Refusal(_("Only a knock-out or a play-off has a fixture for third place."))
        flags["forfeited"] &= walkover is not None
        with within("substitutes"):
            substitutes = self._substitutes(values.as_list(optional(given, "substitutes", [])), sides)
        with within("day"):
            day = values.as_day_or_none(given.get("day"))
        return Fixture(sides, parties, walkover, substitutes=substitutes, day=day, **flags)

    def _side(self, given: object) -> Side:
        side = self.indexes(given)
        if len(side) != (2 if self.format is Format.MIXER else 1):
            raise Refusal(_("A side is one entrant, or two in a mixer."))
        return side

    def _party(self, given: object) -> str:
        party = str(values.as_uuid(given))
        if party in self._parties:
            raise Refusal(_("The party %s stands twice in this tournament.") % party)
        self._parties.add(party)
        return party

    def _substitutes(self, listed: list[Any], sides: tuple[Side, ...]) -> tuple[Substitute, ...]:
        drawn = [person for side in sides for entrant in side for person in self.entrants[entrant]]
        found = [
            Substitute(self.person_named(each.get("for")), self.person_named(each.get("player")))
            for each in map(values.as_object, listed)
        ]
        if any(each.absent not in drawn for each in found):
            raise Refusal(_("That player is not in this fixture."))
        check_once((self.names[each.absent] for each in found), _("The name %s is listed twice."))
        return tuple(found)


def check_once(listed: Iterable[Hashable], message: str) -> None:
    seen = set()
    for each in listed:
        if each in seen:
            raise Refusal(message % each)
        seen.add(each)
