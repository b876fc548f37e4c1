"""A new row that is much like a party which the league has, and which no other row stands for.

It may be a second party, or the first with its score, its date or its players corrected.
"""

import hashlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from enum import StrEnum
from functools import cached_property
from itertools import combinations, islice, permutations, product
from typing import cast
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.names import Seats
from scoring.models.change import Facts
from scoring.party.queries.facts import started_fact
from scoring.transfer.drafts import Scores, outline_of, side_key
from scoring.transfer.planning.matching import FileParty, Held, in_words, may_be_same_time
from scoring.transfer.questions import Question, Questions, Topic

Party = FileParty | Held
Traits = Callable[[Party], Iterable[object]]

_MOST_COMPARED = 30  # Of the parties with one trait.


class RowChoice(StrEnum):
    CORRECT = "correct"
    ADD = "add"
    SKIP = "skip"


@dataclass(frozen=True)
class Repeat:
    row: FileParty
    held: Held

    def choice(self, questions: Questions) -> RowChoice:
        """Until it is answered, the row is skipped."""
        says_less = "goat" in self.row.scores and "goat" not in self.held.scores
        if says_less and not self._changes_goat and _table(self.row) == _table(self.held):
            return RowChoice.SKIP
        choices = {
            str(RowChoice.CORRECT): _("The same party: correct it from the file"),
            str(RowChoice.ADD): _("Another party: add it"),
            str(RowChoice.SKIP): _("Skip this row, and keep the league’s party"),
        }
        if sorted(map(len, self.row.seats)) != sorted(map(len, self.held.seats)):
            del choices[RowChoice.CORRECT]
        text = _("The league has a party much like this row. Is it the same one, corrected?")
        question = Question(
            Topic.REPEAT,
            f"{text} {_('What differs: %s.') % self._what_differs()}",
            {self.row.place: in_words(self.row)},
            choices,
            subject=self.row.source.subject if self.row.source else "",
            beside={_("In the league"): in_words(self.held)},
            about=str(self.row.uid),
            version=hashlib.sha256(repr((self.held.pk, self.held.likeness)).encode()).hexdigest()[:12],
        )
        choice = RowChoice(questions.ask(question) or RowChoice.SKIP)
        question.is_kept = choice is RowChoice.SKIP
        return choice

    @property
    def seats(self) -> Seats:
        """The row's, in the order of the league's sides. A side that has not changed keeps its own order."""
        in_file = (self.row.seats[side] for side in self._order)
        return tuple(
            ours if side_key(ours) == side_key(theirs) else theirs
            for ours, theirs in zip(self.held.seats, in_file, strict=False)
        )

    def correction(self, zone: tzinfo) -> Facts:
        """All but the seats. What the row does not change is left out, so that rounds stay in force."""
        facts: Facts = {}
        if self.row.party.goat is None and self._scores != self.held.scores:
            facts["result"] = cast(list[int], list(self._scores))
        elif self.row.party.goat is not None and self._changes_goat:
            facts["goat"] = self._scores.index("goat")
        if self._changes_start:
            facts["started"] = started_fact(self._started(zone))
        return facts

    def _what_differs(self) -> str:
        has_other_players = _everyone(self.row) != _everyone(self.held)
        differs = {
            _("the date"): self._changes_start,
            _("the players") if has_other_players else _("the partners"): self.seats != self.held.seats,
            _("the result"): self._scores != self.held.scores,
        }
        return ", ".join(what for what, does in differs.items() if does)

    def _started(self, zone: tzinfo) -> date | datetime:
        if isinstance(self.held.when, datetime) and not isinstance(self.row.party.started, datetime):
            return datetime.combine(self.row.day, self.held.when.astimezone(zone).time(), zone)
        return self.row.party.started

    @cached_property
    def _order(self) -> tuple[int, ...]:
        """The row's side for each of the league's: by their players, and then by their records."""

        def agreement(order: tuple[int, ...]) -> tuple[int, int]:
            sides = list(zip(self.held.seats, self.held.scores, order, strict=False))
            players = sum(len({*names} & {*self.row.seats[side]}) for names, _score, side in sides)
            return players, sum(score == self.row.scores[side] for _names, score, side in sides)

        return max(permutations(range(len(self.row.seats))), key=agreement)

    @property
    def _scores(self) -> Scores:
        return tuple(self.row.scores[side] for side in self._order)

    @property
    def _changes_start(self) -> bool:
        return self.row.day != self.held.day or not may_be_same_time(self.row.when, self.held.when)

    @property
    def _changes_goat(self) -> bool:
        return self.held.goats != (self._scores.index("goat"),)


def find_repeats(rows: list[FileParty], held: dict[UUID, Held], matches: dict[UUID, Held]) -> list[Repeat]:
    """Each party that no row stands for is given to the row most like it."""
    new, taken = [row for row in rows if row.uid not in matches], {each.uid for each in matches.values()}
    named = (each for each in held.values() if any(each.seats))
    spare = [each for each in named if each.uid not in taken and each.is_over and not each.deleted]
    if not spare or not new:
        return []
    days, imports = {row.day for row in new}, _imports_of_this_notebook(new, held, taken)
    same_day = [each for each in spare if each.day in days]
    # Equal records and players are common in a long league, so those alone count only within one notebook.
    vanished = [each for each in spare if each.import_id in imports]
    found = dict(matches)

    def pair_by(traits: Traits, parties: list[Held], *, at_any_time: bool = False) -> None:
        by_trait: dict[object, deque[Held]] = defaultdict(deque)
        for party in parties:
            for trait in () if party.uid in taken else traits(party):
                by_trait[trait].append(party)
        for row in new if by_trait else ():
            alike = () if row.uid in found else (by_trait.get(trait, deque()) for trait in traits(row))
            when = row.day if at_any_time else row.when
            if closest := next(filter(None, (_first_free(each, when, taken) for each in alike)), None):
                found[row.uid] = closest
                taken.add(closest.uid)

    pair_by(_table_and_a_record, same_day)
    pair_by(_players_and_records, same_day)
    pair_by(_table_and_goats, [each for each in same_day if "goat" in each.scores])
    pair_by(lambda party: [outline_of(party.seats, party.scores)], vanished, at_any_time=True)
    pair_by(_records_and_a_side, [each for each in same_day if "goat" not in each.scores])
    pair_by(_table_and_goats, same_day)
    pair_by(lambda party: [(party.day, _everyone(party))], same_day)
    pair_by(_most_players_or_records, vanished, at_any_time=True)
    # However much a row was changed, it still stands where its party does.
    after = _last_known(held, {uid: held[uid] for uid in taken})
    after |= _last_known((row.uid for row in rows), found)
    imports = {held[uid].import_id for uid in taken} - {None}
    displaced = [each for each in spare if each.import_id in imports]
    pair_by(lambda party: [after[party.uid]], displaced, at_any_time=True)
    return [Repeat(row, found[row.uid]) for row in new if row.uid in found]


def _last_known(ids: Iterable[UUID], known: dict[UUID, Held]) -> dict[UUID, UUID | None]:
    """By each id, the party of the last known one up to it."""
    last = None
    return {uid: (last := known[uid].uid if uid in known else last) for uid in ids}


def _first_free(parties: deque[Held], when: date | datetime, taken: set[UUID]) -> Held | None:
    while parties and parties[0].uid in taken:
        parties.popleft()
    free = (each for each in islice(parties, _MOST_COMPARED) if each.uid not in taken)
    return next((each for each in free if may_be_same_time(when, each.when)), None)


def _imports_of_this_notebook(
    new: list[FileParty], held: dict[UUID, Held], matched: set[UUID]
) -> set[int | None]:
    """Those whose parties are mostly in the file, under whatever dates. All, if it has half of all."""
    outlines = {outline_of(row.seats, row.scores) for row in new if row.party.result}
    brought, in_file = Counter[int](), Counter[int]()
    for each in held.values():
        if each.import_id:
            brought[each.import_id] += 1
            in_file[each.import_id] += each.uid in matched or outline_of(each.seats, each.scores) in outlines
    has_most = 2 * sum(held[uid].import_id is not None for uid in matched) >= brought.total()
    return {job for job, count in brought.items() if has_most or 2 * in_file[job] > count}


def _table(party: Party) -> object:
    return party.day, frozenset(map(side_key, party.seats))


def _everyone(party: Party) -> frozenset[str]:
    return frozenset(key for names in party.seats for key in side_key(names))


def _records(party: Party) -> tuple[str, ...]:
    return tuple(sorted(map(str, party.scores)))


def _table_and_a_record(party: Party) -> list[object]:
    return [(_table(party), side) for side in outline_of(party.seats, party.scores)]


def _players_and_records(party: Party) -> list[object]:
    return [] if "goat" in party.scores else [(party.day, _everyone(party), _records(party))]


def _records_and_a_side(party: Party) -> list[object]:
    """Or two whole sides, where a lone player was added or taken out."""
    sides = outline_of(party.seats, party.scores)
    return [
        *((party.day, _records(party), side) for side in sides),
        *product([party.day], combinations(sides, 2)),
    ]


def _table_and_goats(party: Party) -> list[object]:
    goats = party.goats if isinstance(party, Held) else party.party.tally().goats
    return [(_table(party), frozenset(side_key(party.seats[side]) for side in goats))]


def _most_players_or_records(party: Party) -> list[object]:
    but_one: list[object] = [(party.day, _everyone(party) - {key}) for key in sorted(_everyone(party))]
    return but_one if "goat" in party.scores else [(party.day, _records(party)), *but_one]
