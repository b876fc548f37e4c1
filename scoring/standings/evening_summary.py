"""How an evening went. Only finished parties count. The twin is static/js/evening/summary.js."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypedDict, TypeVar

LEAST_COMEBACK = 30  # Points. Nearly every winner has trailed by a round's worth.
LEAST_STREAK = 3
CLOSE_MARGIN = 10


class Played(TypedDict):
    """Phones get it as JSON and keep it, so no key changes its meaning."""

    id: str
    began: int  # In milliseconds since 1970, as scripts count.
    day: str  # Its evening's, such as 2026-05-09.
    sides: list[list[str]]  # Each is empty where nobody is named.
    records: list[int]  # Empty where the party goes by its goat.
    shown: list[int]  # The totals in the table's columns. Empty where there is no sheet.
    state: Literal["playing", "finished", "abandoned"]
    goats: list[int]
    winners: list[int]
    dry: list[int]
    comebacks: list[int]  # For each side, how far it trailed before it won.


@dataclass(slots=True)
class Person:
    name: str
    played: int = 0
    wins: int = 0
    goats: int = 0


class Moment(NamedTuple):
    kind: Literal["dry", "comeback", "streak", "close", "widest"]
    party: Played
    sides: list[list[str]]  # Whose moment it was.
    value: int  # The wins in a row, the points that were made up, or else the margin.


class Summary(NamedTuple):
    finished: int
    people: list[Person]  # Most wins first, then fewer goats, then fewer parties, then as they sat down.
    goats: list[Person]
    best: Moment | None


class _Counted(Protocol):
    @property
    def goats(self) -> int: ...

    @property
    def played(self) -> int: ...


Row = TypeVar("Row", bound=_Counted)


def summarise(parties: Sequence[Played]) -> Summary:
    """The parties come in the order played. One with no names counts for nobody."""
    finished = [party for party in parties if party["state"] == "finished"]
    counted = [party for party in finished if party["sides"][0]]
    people = _people_of(counted)
    return Summary(len(finished), people, chief_goats(people), _best_moment(counted))


def chief_goats(rows: Sequence[Row]) -> list[Row]:
    """Of an evening or a period: whoever was the goat most often, and of those whoever played least."""
    worst = max(((row.goats, -row.played) for row in rows), default=None)
    return [row for row in rows if (row.goats, -row.played) == worst]


def _people_of(finished: Sequence[Played]) -> list[Person]:
    people: dict[str, Person] = {}
    for party in finished:
        for side, names in enumerate(party["sides"]):
            for name in names:
                person = people.get(name) or people.setdefault(name, Person(name))
                person.played += 1
                person.wins += side in party["winners"]
                person.goats += side in party["goats"]
    return sorted(people.values(), key=lambda person: (-person.wins, person.goats, person.played))


def _best_moment(finished: Sequence[Played]) -> Moment | None:
    """The greatest of the first kind that the evening has. Of two that are equal, the earlier stands."""
    dry = (_win("dry", party) for party in finished if party["dry"])
    comebacks = (moment for moment in map(_comeback, finished) if moment.value >= LEAST_COMEBACK)
    streaks = (moment for moment in _streaks(finished) if moment.value >= LEAST_STREAK)
    recorded = [party for party in finished if party["records"]]
    close = (_win("close", party) for party in recorded if _margin(party) <= CLOSE_MARGIN)
    widest = (_win("widest", party) for party in recorded)
    for moments in (dry, comebacks, streaks, close, widest):
        if best := max(moments, key=_merit, default=None):
            return best
    return None


def _merit(moment: Moment) -> int:
    return -moment.value if moment.kind == "close" else moment.value


def _margin(party: Played) -> int:
    return max(party["records"]) - min(party["records"])


def _win(kind: Literal["dry", "close", "widest"], party: Played) -> Moment:
    # A party in which all are goats has no winner, and is as close as a finish can be.
    sides = [party["sides"][side] for side in party["winners"] or party["goats"]]
    return Moment(kind, party, sides, _margin(party))


def _comeback(party: Played) -> Moment:
    most = max(party["comebacks"])
    sides = [party["sides"][side] for side in party["winners"] if party["comebacks"][side] == most]
    return Moment("comeback", party, sides, most)


def _streaks(finished: Sequence[Played]) -> Iterator[Moment]:
    """For each party, the longest run of wins that it added to. Sitting a party out breaks no run."""
    runs: dict[str, int] = {}
    for party in finished:
        for side, names in enumerate(party["sides"]):
            for name in names:
                runs[name] = runs.get(name, 0) + 1 if side in party["winners"] else 0
        longest = max(runs[name] for names in party["sides"] for name in names)
        holders = ([name for name in names if runs[name] == longest] for names in party["sides"])
        yield Moment("streak", party, list(filter(None, holders)), longest)
