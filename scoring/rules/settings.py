"""The choices that a table makes before play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self, TypeVar

from scoring.rules.errors import BadSetting, UnknownSetting

Value = TypeVar("Value")


class ThresholdRule(StrEnum):
    SUM = "sum"
    OPENING = "opening"


class SmallPenalty(StrEnum):
    REMEMBERED = "remembered"
    BURNT_ON_WIN = "burnt_on_win"
    DROPPED = "dropped"


class FishWrites(StrEnum):
    OWN = "own"
    ALL = "all"
    DIFFERENCE = "difference"


class FishTie(StrEnum):
    CARRY = "carry"
    BOTH = "both"
    REDEAL = "redeal"


class PartnerPips(StrEnum):
    IGNORED = "ignored"
    ADDED = "added"


class Lead(StrEnum):
    WINNER = "winner"
    DOUBLE = "double"


class Finish(StrEnum):
    PLAIN = "plain"
    ENDS = "ends"
    ENDS_FROM_THRESHOLD = "ends_from_threshold"


class Wiping(StrEnum):
    NEVER = "never"
    ON_WIN = "on_win"


class Shown(StrEnum):
    PENALTIES = "penalties"
    POINTS = "points"


NUMBERS: dict[str, range] = {
    "limit": range(1, 1001),
    "threshold": range(169),
    "lone_blank": range(101),
    "lone_six": range(101),
    "lone_doubles": range(101),
    "deal": range(5, 8, 2),
}
CHOICES: dict[str, type[StrEnum]] = {
    "threshold_rule": ThresholdRule,
    "small_penalty": SmallPenalty,
    "fish_writes": FishWrites,
    "fish_tie": FishTie,
    "partner_pips": PartnerPips,
    "lead": Lead,
    "finish_blank": Finish,
    "finish_six": Finish,
    "wiping": Wiping,
    "shown": Shown,
}
TEXTS = ("agreed", "name")
FOR_TWO_SIDES = ("finish_blank", "finish_six", "wiping", "shown")  # With more sides they have no effect.
_ONLY_SHOWN = ("deal", "lead", "shown", *TEXTS)


@dataclass(frozen=True, slots=True)
class Rules:
    limit: int = 101
    threshold: int = 13
    threshold_rule: ThresholdRule = ThresholdRule.SUM
    small_penalty: SmallPenalty = SmallPenalty.REMEMBERED
    fish_writes: FishWrites = FishWrites.OWN
    fish_tie: FishTie = FishTie.CARRY
    partner_pips: PartnerPips = PartnerPips.IGNORED
    lone_blank: int = 0
    lone_six: int = 12
    deal: int | None = None  # None leaves it to the number of players.
    agreed: str = ""
    lead: Lead = Lead.WINNER
    lone_doubles: int = 12
    finish_blank: Finish = Finish.PLAIN
    finish_six: Finish = Finish.PLAIN
    wiping: Wiping = Wiping.NEVER
    shown: Shown = Shown.PENALTIES
    name: str = ""  # What the table calls them.

    @classmethod
    def from_json(cls, given: Mapping[str, object]) -> Self:
        return cls(**{key: _read_setting(key, value) for key, value in given.items()})

    def to_json(self) -> dict[str, Any]:
        values = {key: getattr(self, key) for key in KEYS}
        return {key: str(value) if key in CHOICES else value for key, value in values.items()}

    def dealt_for(self, players: int) -> Self:
        return replace(self, deal=self.deal or (7 if players == 2 else 5))

    def scores_as(self, other: Self) -> bool:
        """Whether the two differ at most in what is only shown."""
        return replace(self, **{key: getattr(other, key) for key in _ONLY_SHOWN}) == other

    def for_sides(self, sides: int) -> Self:
        """As they apply to so many sides."""
        return self if sides == 2 else replace(self, **_WITH_MORE_SIDES)

    def shows_points(self, sides: int) -> bool:
        return self.shown is Shown.POINTS and sides == 2

    def as_shown(self, by_side: Sequence[Value]) -> tuple[Value, ...]:
        """Penalties in the columns where the table writes them. It also turns typed ones back."""
        return tuple(reversed(by_side) if self.shows_points(len(by_side)) else by_side)

    @property
    def priced_twelves(self) -> list[str]:
        """The hands of 12 pips that are worth something else."""
        return [
            tiles for tiles, worth in (("6-6", self.lone_six), ("6-6 0-0", self.lone_doubles)) if worth != 12
        ]

    @property
    def prices_lone_tiles(self) -> bool:
        """Whether a pair's total could hide a hand that is worth other than its pips."""
        return self.lone_blank != 0 or bool(self.priced_twelves)

    @property
    def finishes(self) -> dict[str, Finish]:
        """By the last tiles that mean something."""
        given = {"0-0": self.finish_blank, "6-6": self.finish_six}
        return {tile: finish for tile, finish in given.items() if finish is not Finish.PLAIN}


KEYS = tuple(field.name for field in fields(Rules))
_WITH_MORE_SIDES = {key: getattr(Rules(), key) for key in FOR_TWO_SIDES}

PRESETS = {
    "classic": Rules(),
    "opening": Rules(threshold_rule=ThresholdRule.OPENING, small_penalty=SmallPenalty.BURNT_ON_WIN, deal=7),
    "sea": Rules(threshold=25, limit=125),
    "naval": Rules(
        threshold=25,
        limit=125,
        small_penalty=SmallPenalty.DROPPED,
        wiping=Wiping.ON_WIN,
        lone_blank=25,
        lone_six=50,
        lone_doubles=75,
        finish_blank=Finish.ENDS,
        finish_six=Finish.ENDS_FROM_THRESHOLD,
        shown=Shown.POINTS,
        deal=7,
    ),
}
_TELLING_KEYS = ("limit", "threshold", "threshold_rule", "small_penalty")


def preset_of(rules: Rules) -> str | None:
    """The preset that these rules go by, whatever the table agreed about fish and tiles."""
    sea = PRESETS["sea"]
    if (rules.threshold, rules.limit) == (sea.threshold, sea.limit):
        return "naval" if rules.wiping is Wiping.ON_WIN else "sea"
    for name, preset in PRESETS.items():
        if all(getattr(rules, key) == getattr(preset, key) for key in _TELLING_KEYS):
            return name
    return None


def departs_from_preset(rules: Rules) -> bool:
    """Whether they count otherwise than the preset that they go by. A tied fish is a choice of its own."""
    name = preset_of(rules)
    if name is None:
        return False
    preset = replace(PRESETS[name], fish_tie=rules.fish_tie)
    return not preset.scores_as(rules) or preset.shown != rules.shown


def _read_setting(key: str, value: object) -> Any:
    if key not in KEYS:
        raise UnknownSetting(key)
    if key in NUMBERS and type(value) is int and value in NUMBERS[key]:
        return value
    if key in CHOICES and isinstance(value, str) and value in list(CHOICES[key]):
        return CHOICES[key](value)
    if (key in TEXTS and isinstance(value, str)) or (key == "deal" and value is None):
        return value
    raise BadSetting(key, value)
