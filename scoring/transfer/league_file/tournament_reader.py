"""Reads one tournament of a league file. docs/formats.md describes it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import check_count, check_entered_once
from scoring.tournament.engine.formats import Format, Side
from scoring.tournament.engine.plan import Fixture, Person, Plan, Stage, Substitute
from scoring.tournament.engine.rulings import without_doubled_substitutes
from scoring.tournament.services.importing import TournamentDraft
from scoring.tournament.wording.errors import in_words
from scoring.transfer.league_file import values
from scoring.transfer.league_file.tournament_defaults import with_implied
from scoring.transfer.league_file.values import optional, within

# A tournament with no id gets one from its name, so that it is known again after it is renamed.
_ID_NAMESPACE = UUID("0b7d5c1e-3f64-4a8e-9c27-746f75726e79")
_STAGES = range(limits.STAGES_IN_TOURNAMENT + 1)
_SETTINGS: dict[str, Callable[[object], object]] = {
    "tables": lambda given: values.as_number_in(given, limits.TABLES),
    "stage_count": lambda given: values.as_number_in(given, _STAGES[1:]),
    "cycles": lambda given: values.as_number_in(given, range(1, 3)),
    "third_place": values.as_flag,
    "called": lambda given: values.as_number_in(given, _STAGES),
    "ended_early": values.as_flag,
}
_FLAGS = ("third", "dropped", "forfeited", "overruled")
_LISTS = ("withdrawn", "latecomers", "struck_out")
TOURNAMENT_KEYS = {"id", "name", "format", "best_of", "rules", "entrants", "stages", *_LISTS, *_SETTINGS}


def read_tournament(given: dict[str, Any], rules: Rules) -> TournamentDraft:
    with within("name"):
        name = values.as_name(given.get("name"))
    with within("id"):
        uid = uuid5(_ID_NAMESPACE, name_key(name)) if given.get("id") is None else values.as_uuid(given["id"])
    reader = _PlanReader(given)
    return TournamentDraft(uid, name, rules, reader.plan(), tuple(reader.names.values()))


class _PlanReader:
    def __init__(self, given: dict[str, Any]) -> None:
        self.given = given
        self.names: dict[Person, str] = {}
        self._people: dict[str, Person] = {}
        with within("format"):
            self.format = Format(values.as_choice(given.get("format"), list(Format)))
        with within("entrants"), in_words(self.names):
            self.entrants = self._entrants()

    def plan(self) -> Plan:
        with within("best_of"):
            best_of = values.whole(optional(self.given, "best_of", 1))
            if type(best_of) is not int or best_of not in (1, 3):
                raise values.unexpected(best_of, "1, 3")
        with within("stages"):
            listed = values.as_list(optional(self.given, "stages", []))
            if len(listed) not in _STAGES:
                raise Refusal(_("Too many stages: the most in a tournament is %d.") % _STAGES[-1])
        stages = []
        for number, stage in enumerate(listed, 1):
            with within(_("Stage %d") % number):
                stages.append(self._stage(values.as_list(stage)))
        plan = Plan(self.format, self.entrants, tuple(stages), best_of)
        _check_once(plan.party_ids, _("The party %s stands in it twice."))
        return with_implied(without_doubled_substitutes(plan), self._settings(len(stages)))

    def _settings(self, stages: int) -> dict[str, Any]:
        settings: dict[str, Any] = {}
        for key, read in (_SETTINGS | dict.fromkeys(_LISTS, self._entrants_listed)).items():
            with within(key):
                if self.given.get(key) is not None:
                    settings[key] = read(self.given[key])
        if "called" in settings:
            settings["called"] = min(settings["called"], stages)
        if struck := settings.get("struck_out"):
            if self.format is not Format.ROUND_ROBIN:
                raise Refusal(f"struck_out: {_('Only a round robin has entrants who are struck out.')}")
            settings["withdrawn"] = tuple(dict.fromkeys(settings.get("withdrawn", ()) + struck))
        # Until its results show that it is still under way.
        settings["walkovers_stand"] = struck is None and bool(settings.get("withdrawn"))
        return settings

    def _entrants(self) -> tuple[tuple[Person, ...], ...]:
        listed = values.as_list(self.given.get("entrants"))
        check_count(self.format, len(listed))
        entrants = tuple(tuple(map(self._person, values.as_list(entrant))) for entrant in listed)
        sizes = {len(entrant) for entrant in entrants}
        if self.format is Format.MIXER and sizes != {1}:
            raise Refusal(_("Each entrant of a mixer is one player."))
        if sizes not in ({1}, {2}):
            raise Refusal(_("The entrants must be all pairs, or all lone players."))
        check_entered_once(entrants)
        return entrants

    def _stage(self, listed: list[Any]) -> Stage:
        stage = []
        for number, fixture in enumerate(listed, 1):
            with within(_("Fixture %d") % number):
                stage.append(self._fixture(values.as_object(fixture)))
        entrants = (entrant for fixture in stage for side in fixture.sides for entrant in side)
        _check_once(entrants, _("Entrant %s stands in it twice."))
        return tuple(stage)

    def _fixture(self, given: dict[str, Any]) -> Fixture:
        with within("sides"):
            sides = tuple(map(self._side, values.as_list(given.get("sides"))))
            if len(sides) not in (1, 2):
                raise Refusal(_("A fixture has two sides, or one for a bye."))
        with within("parties"):
            parties = tuple(
                str(values.as_uuid(each)) for each in values.as_list(optional(given, "parties", []))
            )
        with within("walkover"):
            walkover = None if given.get("walkover") is None else values.as_number(given["walkover"], 1)
        if len(sides) == 1 and (parties or walkover is not None):
            raise Refusal(_("A bye has no parties and no walkover."))
        flags: dict[str, Any] = {}
        for flag in _FLAGS:
            with within(flag):
                flags[flag] = values.as_flag(given.get(flag))
        if flags["third"] and self.format is not Format.KNOCKOUT:
            raise Refusal(_("Only a knock-out has a fixture for third place."))
        flags["forfeited"] &= walkover is not None
        with within("substitutes"):
            substitutes = self._substitutes(values.as_list(optional(given, "substitutes", [])), sides)
        return Fixture(sides, parties, walkover, substitutes=substitutes, **flags)

    def _side(self, given: object) -> Side:
        side = self._indexes(given)
        if len(side) != (2 if self.format is Format.MIXER else 1):
            raise Refusal(_("A side is one entrant, or two in a mixer."))
        return side

    def _substitutes(self, listed: list[Any], sides: tuple[Side, ...]) -> tuple[Substitute, ...]:
        drawn = [person for side in sides for entrant in side for person in self.entrants[entrant]]
        found = [
            Substitute(self._person(each.get("for")), self._person(each.get("player")))
            for each in map(values.as_object, listed)
        ]
        if any(each.absent not in drawn for each in found):
            raise Refusal(_("That player is not in this fixture."))
        _check_once((self.names[each.absent] for each in found), _("The name %s is listed twice."))
        return tuple(found)

    def _entrants_listed(self, given: object) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self._indexes(given)))

    def _indexes(self, given: object) -> tuple[int, ...]:
        return tuple(values.as_number(each, len(self.entrants) - 1) for each in values.as_list(given))

    def _person(self, given: object) -> Person:
        name = values.as_name(given)
        person = self._people.setdefault(name_key(name), len(self._people))
        self.names.setdefault(person, name)
        return person


def _check_once(listed: Iterable[Hashable], message: str) -> None:
    seen = set()
    for each in listed:
        if each in seen:
            raise Refusal(message % each)
        seen.add(each)
