"""A new row with the day and the players of a party that the league has, and that no other row stands for.

It may be a second party, or the first with its score corrected.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import islice
from typing import cast

from django.utils.translation import gettext as _

from scoring.models.change import Facts
from scoring.services.party_draft import PartyDraft, Seats
from scoring.transfer.matching import Held, Incoming, Scores, may_be_same_time, side_key
from scoring.wording.rounds import side_label

_MOST_COMPARED = 30  # Of one table's parties on one day.


class Fate(StrEnum):
    ADD = "add"
    CORRECT = "correct"
    SKIP = "skip"


@dataclass(frozen=True)
class Repeat:
    row: Incoming
    held: Held
    answer: str  # A fate, and for a correction the `token` that the user saw.

    @property
    def token(self) -> str:
        """Changes if the league's party does, or if another takes its place."""
        return hashlib.sha256(repr((self.held.pk, self.held.likeness)).encode()).hexdigest()[:12]

    @property
    def fate(self) -> Fate:
        usual = Fate.SKIP if _says_the_same(self.row, self.held) else Fate.ADD
        return next((fate for fate in Fate if fate == self.answer.partition("-")[0]), usual)

    @property
    def is_stale(self) -> bool:
        return self.fate is Fate.CORRECT and self.answer.partition("-")[2] != self.token

    @property
    def adds_nothing(self) -> bool:
        """The row knows only the goat, whom the league has too."""
        return self.row.party.goat is not None and _says_the_same(self.row, self.held)

    @property
    def in_file(self) -> PartyDraft:
        return self.row.party

    @property
    def scores_in_file(self) -> Scores:
        """In the order of the league's sides."""
        return _in_held_order(self.row, self.held)

    @property
    def correction(self) -> Facts:
        if self.row.party.goat is not None:
            return {"goat": self.scores_in_file.index("goat")}
        return {"result": cast(list[int], list(self.scores_in_file))}

    @property
    def versions(self) -> tuple[str, str]:
        """The league's result and the row's, in words."""
        return _in_words(self.held.seats, self.held.scores), _in_words(self.held.seats, self.scores_in_file)

    @property
    def warning(self) -> str:
        found = _(
            "The league already has a party of these players on this day: %(league)s. The row has %(file)s."
        )
        found %= dict(zip(("league", "file"), self.versions, strict=True))
        fates = {
            Fate.ADD: _("The row is added as another party."),
            Fate.CORRECT: _("The row corrects it."),
            Fate.SKIP: _("The row is skipped."),
        }
        return f"{self.row.place}: {found} {fates[self.fate]}"


def find_repeats(new: list[Incoming], spare: Iterable[Held], answers: Mapping[str, str]) -> list[Repeat]:
    """`spare` are the league's parties that no row stands for. Each is given to the row most like it."""
    by_table: dict[object, list[Held]] = defaultdict(list)
    for held in spare:
        if held.is_over and not held.deleted:
            by_table[_table(held.day, held.seats)].append(held)
    found: dict[int, Held] = {}
    rows = [
        (index, row, by_table.get(_table(row.day, row.party.seats)))
        for index, row in enumerate(new if by_table else [])
    ]
    for least in (2, 1, 0):
        for index, row, alike in rows:
            if alike and index not in found:
                candidates = (
                    each for each in islice(alike, _MOST_COMPARED) if may_be_same_time(row.when, each.when)
                )
                if closest := next((each for each in candidates if _closeness(row, each) >= least), None):
                    found[index] = closest
                    alike.remove(closest)
    return [Repeat(new[index], found[index], answers.get(str(new[index].uid), "")) for index in sorted(found)]


def _table(day: date, seats: Seats) -> object:
    return day, frozenset(map(side_key, seats))


def _in_held_order(row: Incoming, held: Held) -> Scores:
    by_side = dict(zip(map(side_key, row.party.seats), row.scores, strict=True))
    return tuple(by_side[side_key(names)] for names in held.seats)


def _has_same_goats(row: Incoming, held: Held) -> bool:
    goats = {side_key(row.party.seats[side]) for side in row.party.tally().goats}
    return goats == {side_key(held.seats[side]) for side in held.goats}


def _says_the_same(row: Incoming, held: Held) -> bool:
    """One of the two has no records, and they agree on the goat."""
    return "goat" in (*row.scores, *held.scores) and _has_same_goats(row, held)


def _closeness(row: Incoming, held: Held) -> int:
    shares_a_record = any(
        one == other for one, other in zip(_in_held_order(row, held), held.scores, strict=True)
    )
    return 2 if shares_a_record or _says_the_same(row, held) else int(_has_same_goats(row, held))


def _in_words(seats: Seats, scores: Scores) -> str:
    if "goat" in scores:
        return _("only the goat (%s)") % side_label(seats[scores.index("goat")])
    return ":".join(map(str, scores))
