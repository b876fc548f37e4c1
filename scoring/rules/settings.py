"""The choices that a table makes before play."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self

from scoring.rules.errors import BadSetting, UnknownSetting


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


NUMBERS: dict[str, range] = {
    "limit": range(1, 1001),
    "threshold": range(169),
    "lone_blank": range(101),
    "lone_six": range(101),
    "deal": range(5, 8, 2),
}
CHOICES: dict[str, type[StrEnum]] = {
    "threshold_rule": ThresholdRule,
    "small_penalty": SmallPenalty,
    "fish_writes": FishWrites,
    "fish_tie": FishTie,
    "partner_pips": PartnerPips,
    "lead": Lead,
}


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
        return replace(self, deal=other.deal, agreed=other.agreed, lead=other.lead) == other

    @property
    def prices_lone_six(self) -> bool:
        return self.lone_six != 12

    @property
    def prices_lone_tiles(self) -> bool:
        """Whether a pair's total could hide a hand that is worth other than its pips."""
        return self.lone_blank != 0 or self.prices_lone_six


KEYS = tuple(field.name for field in fields(Rules))

PRESETS = {
    "classic": Rules(),
    "opening": Rules(threshold_rule=ThresholdRule.OPENING, small_penalty=SmallPenalty.BURNT_ON_WIN, deal=7),
    "sea": Rules(threshold=25, limit=125),
}
PRESET_KEYS = ("limit", "threshold", "threshold_rule", "small_penalty", "deal")


def preset_of(rules: Rules) -> str | None:
    """The preset that these rules go by, whatever the table agreed about fish and tiles."""
    sea = PRESETS["sea"]
    if (rules.threshold, rules.limit) == (sea.threshold, sea.limit):
        return "sea"
    for name, preset in PRESETS.items():
        if all(getattr(rules, key) == getattr(preset, key) for key in PRESET_KEYS if key != "deal"):
            return name
    return None


def departs_from_preset(rules: Rules) -> bool:
    """Whether they score otherwise than the preset that they go by. A tied fish is a choice of its own."""
    name = preset_of(rules)
    return name is not None and not replace(PRESETS[name], fish_tie=rules.fish_tie).scores_as(rules)


def _read_setting(key: str, value: object) -> Any:
    if key not in KEYS:
        raise UnknownSetting(key)
    if key in NUMBERS and type(value) is int and value in NUMBERS[key]:
        return value
    if key in CHOICES and isinstance(value, str) and value in list(CHOICES[key]):
        return CHOICES[key](value)
    if (key == "agreed" and isinstance(value, str)) or (key == "deal" and value is None):
        return value
    raise BadSetting(key, value)
