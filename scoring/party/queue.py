"""Who else is at a table, and how that passes from party to party. static/js/evening/queue.js is its twin.

People are told apart by their names, which the caller spells as the league does.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self


class Way(StrEnum):
    WINNERS_STAY = "winners"
    EVERYONE_CHANGES = "everyone"


@dataclass(frozen=True, slots=True)
class QueueChange:
    add: str | None = None
    place: int | None = None  # In the line, from 0. Without it a newcomer goes to the back.
    drop: str | None = None
    way: Way | None = None


@dataclass(frozen=True, slots=True)
class Queue:
    waiting: tuple[str, ...] = ()
    leaving: tuple[str, ...] = ()  # They are seated, and go home after this party.
    way: Way = Way.WINNERS_STAY

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> Self:
        return (
            cls(tuple(stored["waiting"]), tuple(stored["leaving"]), Way(stored["way"])) if stored else cls()
        )

    def to_json(self) -> dict[str, Any] | None:
        if self == Queue():
            return None
        return {"waiting": list(self.waiting), "leaving": list(self.leaving), "way": str(self.way)}

    def beside(self, seated: Sequence[str], key: Callable[[str], str]) -> Self:
        """The seats may have been changed since it was stored. Names with one `key` are one person's."""
        keys = set(map(key, seated))
        waiting = tuple(name for name in self.waiting if key(name) not in keys)
        return replace(self, waiting=waiting, leaving=tuple(name for name in self.leaving if name in seated))

    def changed(self, change: QueueChange, seated: Sequence[str]) -> Self:
        waiting, leaving = list(self.waiting), list(self.leaving)
        if change.drop and change.drop in seated:
            leaving = [*_without(leaving, [change.drop]), change.drop]
        elif change.drop:
            waiting = _without(waiting, [change.drop])
        if change.add and change.add in seated:
            leaving = _without(leaving, [change.add])
        elif change.add and (change.place is not None or change.add not in waiting):
            waiting = _without(waiting, [change.add])
            waiting.insert(len(waiting) if change.place is None else change.place, change.add)
        return replace(self, waiting=tuple(waiting), leaving=tuple(leaving), way=change.way or self.way)

    def passed_on(self, were_seated: Sequence[str], seated: Sequence[str]) -> Self:
        """Those who get up go to the back. Where nobody waited, they are taken to have gone home."""
        got_up = _without(were_seated, [*self.leaving, *self.waiting]) if self.waiting else []
        return replace(self, waiting=tuple(_without([*self.waiting, *got_up], seated)), leaving=())

    def handed_back(self, were_seated: Sequence[str], seated: Sequence[str], later: Self) -> Self:
        """The next party is cancelled. Whoever came or left during it still has."""
        began_with = self.passed_on(were_seated, seated).waiting
        queue = replace(self, way=later.way)
        for name in [*_without(began_with, later.waiting), *later.leaving]:
            queue = queue.changed(QueueChange(drop=name), were_seated)
        for name in _without(later.waiting, began_with):
            queue = queue.changed(QueueChange(add=name), were_seated)
        return queue


def is_same_table(players: Sequence[str], at_table: Sequence[str]) -> bool:
    """Whether a party of these players goes on from one that had those people, seated or waiting."""
    return 2 * len(_without(players, at_table)) < len(players)


def _without(names: Sequence[str], others: Sequence[str]) -> list[str]:
    return [name for name in names if name not in others]
