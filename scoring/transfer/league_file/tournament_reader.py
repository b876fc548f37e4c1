"""Reads one tournament of a league file. docs/formats.md describes it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import check_count, check_entered_once
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.formats import Format, most_stages
from scoring.tournament.engine.groups import check_group_sizes
from scoring.tournament.engine.plan import Person, Plan, PlayOff
from scoring.tournament.engine.playoff import FORMATS_WITH_PLAYOFF, PLAYOFF_SIZES
from scoring.tournament.engine.rulings import without_doubled_substitutes
from scoring.tournament.services.importing import TournamentDraft
from scoring.tournament.wording.errors import in_words
from scoring.transfer.league_file import values
from scoring.transfer.league_file.fixture_reader import FixtureReader, check_once
from scoring.transfer.league_file.tournament_defaults import PLAYOFF_LISTS, implied_leavers, with_implied
from scoring.transfer.league_file.values import optional, within

# A tournament with no id gets one from its name, so that it is known again after it is renamed.
_ID_NAMESPACE = UUID("0b7d5c1e-3f64-4a8e-9c27-746f75726e79")
_STAGES = range(limits.STAGES_IN_TOURNAMENT + 1)
_MOST_DAYS = _STAGES[-1] + most_stages(Format.KNOCKOUT, PLAYOFF_SIZES[-1])
_SETTINGS: dict[str, Callable[[object], object]] = {
    "tables": lambda given: values.as_number_in(given, limits.TABLES),
    "stage_count": lambda given: values.as_number_in(given, _STAGES[1:]),
    "cycles": lambda given: values.as_number_in(given, range(1, 3)),
    "third_place": values.as_flag,
    "called": lambda given: values.as_number_in(given, _STAGES),
    "ended_early": values.as_flag,
}
_LISTS = ("withdrawn", "latecomers", "struck_out")
_PARTS = ("entrants", "stages", "groups", "playoff", "days")
TOURNAMENT_KEYS = {"id", "name", "format", "best_of", "rules", *_PARTS, *_LISTS, *_SETTINGS}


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
        with within("groups"):
            self.listed_groups = values.as_list(optional(given, "groups", []))
            if self.listed_groups and self.format is not Format.ROUND_ROBIN:
                raise Refusal(_("Only a round robin can be split into groups."))
        with within("entrants"), in_words(self.names):
            self.entrants = self._entrants()
        self.fixtures = FixtureReader(self.format, self.entrants, self._person, self.names)

    def plan(self) -> Plan:
        best_of, stages = _best_of(self.given), self.fixtures.stages(self.given)
        with within("groups"):
            plan = Plan(self.format, self.entrants, stages, best_of, groups=self._groups())
        plan = replace(plan, days=self._days())
        settings = self._settings(len(stages))
        if self.given.get("playoff") is not None:
            with within("playoff"), in_words(self.names):
                plan = self._with_playoff(replace(plan, **settings), values.as_object(self.given["playoff"]))
        return with_implied(without_doubled_substitutes(plan), settings)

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
        check_count(self.format, len(listed), in_groups=bool(self.listed_groups))
        entrants = tuple(tuple(map(self._person, values.as_list(entrant))) for entrant in listed)
        sizes = {len(entrant) for entrant in entrants}
        if self.format is Format.MIXER and sizes != {1}:
            raise Refusal(_("Each entrant of a mixer is one player."))
        if sizes not in ({1}, {2}):
            raise Refusal(_("The entrants must be all pairs, or all lone players."))
        check_entered_once(entrants)
        return entrants

    def _groups(self) -> tuple[tuple[int, ...], ...]:
        groups = []
        for number, listed in enumerate(self.listed_groups, 1):
            with within(_("Group %d") % number), in_words(self.names):
                groups.append(self.fixtures.indexes(listed))
                check_group_sizes(groups[-1:])
        grouped = [entrant for group in groups for entrant in group]
        check_once(grouped, _("Entrant %s is listed twice."))
        if groups and (left_out := set(range(len(self.entrants))).difference(grouped)):
            raise Refusal(_("Entrant %s is in no group.") % min(left_out))
        return tuple(groups)

    def _days(self) -> tuple[date | None, ...]:
        with within("days"):
            listed = values.as_list(optional(self.given, "days", []))
            if len(listed) > _MOST_DAYS:
                raise Refusal(_("Too many days: the most in a tournament is %d.") % _MOST_DAYS)
            days = []
            for number, day in enumerate(listed, 1):
                with within(_("Stage %d") % number):
                    days.append(values.as_day_or_none(day))
        return tuple(days)

    def _with_playoff(self, plan: Plan, given: dict[str, Any]) -> Plan:
        if self.format not in FORMATS_WITH_PLAYOFF:
            raise Impossible(Why.NO_PLAYOFF)
        with within("size"):
            size = values.as_number_among(given.get("size"), PLAYOFF_SIZES)
        stages = self.fixtures.stages(given, in_playoff=True)
        if stages and not any(plan.stages):
            raise Refusal(_("It has stages, but the tournament has no fixtures before them."))
        plan = replace(plan, stages=plan.stages + stages, playoff=PlayOff(size, _best_of(given)))
        lists = {"leavers": implied_leavers(plan)}
        for key in PLAYOFF_LISTS:
            with within(key):
                if given.get(key) is not None:
                    lists[key] = self._entrants_listed(given[key])
        if not stages:
            lists.pop("seeds", None)
        return plan.with_playoff_changed(**lists)

    def _entrants_listed(self, given: object) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.fixtures.indexes(given)))

    def _person(self, given: object) -> Person:
        name = values.as_name(given)
        person = self._people.setdefault(name_key(name), len(self._people))
        self.names.setdefault(person, name)
        return person


def _best_of(owner: dict[str, Any]) -> int:
    with within("best_of"):
        return values.as_number_among(optional(owner, "best_of", 1), (1, 3))
