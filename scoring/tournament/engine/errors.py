"""Why a tournament cannot be drawn or changed so. tournament/wording/errors.py has the words."""

from enum import Enum, auto


class Why(Enum):
    TOO_FEW = auto()
    TOO_MANY = auto()
    STAGE_COUNT = auto()
    STAGES_BEGUN = auto()
    ENTERED_TWICE = auto()
    ENTERED_ALREADY = auto()
    HAS_BEGUN = auto()
    HAS_PLAYED = auto()
    IS_OVER = auto()
    STAGE_UNDECIDED = auto()
    NO_LATECOMERS = auto()
    NO_STAGE_LEFT = auto()
    PLAYS_IN_STAGE = auto()
    STANDS_IN_ELSEWHERE = auto()
    IN_FIXTURE_ALREADY = auto()
    NOT_IN_FIXTURE = auto()
    NOT_CALLED = auto()
    FIXTURE_CLOSED = auto()
    IS_FORFEITED = auto()
    NEEDS_SUBSTITUTE = auto()
    PLAYED_ON = auto()
    NOT_ITS_DAY = auto()
    GROUP_SIZE = auto()
    NO_PLAYOFF = auto()
    PLAYOFF_BEGUN = auto()
    NOT_AT_CUT = auto()


class Impossible(Exception):
    def __init__(self, why: Why, *, person: int | None = None, **figures: int) -> None:
        super().__init__(why.name)
        self.why, self.person, self.figures = why, person, figures
