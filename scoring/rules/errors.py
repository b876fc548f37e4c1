"""What the rules refuse. Errors carry data; `scoring.core.wording.errors` puts them into words."""

from dataclasses import dataclass


class RuleError(Exception):
    pass


@dataclass
class UnknownSetting(RuleError):
    key: str


@dataclass
class BadSetting(RuleError):
    key: str
    value: object


@dataclass
class BadTable(RuleError):
    """Neither two pairs nor two to four lone players."""


@dataclass
class BadEnding(RuleError):
    """The side or the player that went out is not at the table."""


@dataclass
class BlankResult(RuleError):
    """A result of all zeros names no goat."""


@dataclass
class GoatNeedsTwoSides(RuleError):
    """Among three or four sides, the goat alone does not say who won."""


@dataclass
class BadGoat(RuleError):
    """The goat is not one of the two sides."""


@dataclass
class GoatWithResult(RuleError):
    """A named goat and a typed result would each decide the party."""


@dataclass
class BadLastTile(RuleError):
    """It is not 0-0 or 6-6, or the round was a fish."""


@dataclass
class WrongHandCount(RuleError):
    expected: int


@dataclass
class HandError(RuleError):
    """A fault in one side's entry. The side is unknown while a hand is read on its own."""

    side: int | None = None


@dataclass
class MissingHand(HandError):
    pass


@dataclass
class MissingPartnerHand(HandError):
    pass


@dataclass
class ExtraHand(HandError):
    """More hands than the side has players holding tiles."""


@dataclass(kw_only=True)
class NegativeHand(HandError):
    text: str


@dataclass(kw_only=True)
class UnreadableHand(HandError):
    text: str


@dataclass(kw_only=True)
class UnknownTile(HandError):
    text: str


@dataclass(kw_only=True)
class RepeatedTile(HandError):
    text: str


@dataclass(kw_only=True)
class TooManyPips(HandError):
    total: int
