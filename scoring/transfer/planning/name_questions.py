"""Names that may mean either of two players."""

from collections import defaultdict
from collections.abc import Container, Mapping
from functools import cache, cached_property
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.name_grammar import look_alikes, mixes_alphabets
from scoring.core.names import name_key
from scoring.core.queries.players import find_player, players_by_key
from scoring.core.wording.errors import quoted
from scoring.models import League, ReleasedName
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.planning.anonymous import anonymous_by_key
from scoring.transfer.planning.matching import FileParty, Held, in_words
from scoring.transfer.planning.people import People, TakenFor
from scoring.transfer.questions import Question, Questions, Topic, answer_key


class NameOffer(NamedTuple):
    """A name that the league leads to a player who is called otherwise. The owner may know better."""

    name: str
    key: str  # Of the answer that makes it a new player's.
    warning: str
    is_taken: bool


class WhoIsWho:
    """Leaves `people` knowing each name, and `rows` with the first holders of names that changed hands."""

    def __init__(
        self,
        league: League,
        file: LeagueDraft,
        rows: list[FileParty],
        held: dict[UUID, Held],
        questions: Questions,
    ) -> None:
        self.league, self.file, self.held, self.questions = league, file, held, questions
        self.known = players_by_key(league) if league.pk else {}
        self.rows = {row.uid: row for row in rows}
        self._undated = {place for each in questions.open(Topic.YEAR, Topic.DAY) for place in each.rows}
        self._asked: set[str] = set()
        anonymous = anonymous_by_key(rows, held, self.known)
        self.people = People(self.known, anonymous, file, ())
        for release in league.released_names.order_by("day", "pk") if league.pk else ():
            self._ask_about_old_rows(release)
        if apart := {name_key(each.name) for each in self.people.taken_for if self._is_new_player(each)}:
            self.people = People(self.known, anonymous, file, apart)

    def join(self, same_as: Mapping[str, str]) -> None:
        """`same_as` says, by the key of a new name, whose other name it is. Like names are asked about."""
        for key, other in same_as.items():
            self.people.join(key, other)
        spoken_of = {*same_as, *map(name_key, same_as.values())}
        names = [player.name for key, player in self.known.items() if player.key == key]
        tables = (row.seats for row in self.rows.values())
        for name, other in look_alikes(self.people.newcomers, names, tables):
            are_two = self.file.is_export and self.people.is_in_file(other)
            if not are_two and name_key(name) not in spoken_of and self._is_one_person(name, other):
                self.people.join(name_key(name), other)

    def offers(self, new: Container[UUID], to_store: Container[str]) -> list[NameOffer]:
        """Only for names under which something would be added. `to_store` are the new former names."""
        offers = []
        for each in self.people.taken_for:
            first = next((row for row in self._rows_with(each.name) if row.uid in new), None)
            if each.name not in self._asked and (each.is_refused or first or each.name in to_store):
                warning = f"{first.place}: {_explain(each)}" if first else _explain(each)
                offers.append(
                    NameOffer(each.name, answer_key(Topic.NAME, each.name), warning, each.is_refused)
                )
        return offers

    def _is_one_person(self, name: str, other: str) -> bool:
        text = _("Are %(name)s and %(other)s one person?") % {"name": quoted(name), "other": quoted(other)}
        if mixes_alphabets(name) != mixes_alphabets(other):
            text += " " + _("One of the two has a Latin letter among Cyrillic ones.")
        new = (row for row in self._rows_with(name) if row.uid not in self.held)
        rows = {row.place: in_words(row, with_day=False) for row in new}
        question = Question(Topic.NAME, text, rows, _same_or_new(name, other), name, is_kept=False)
        question.beside = {row.place: in_words(row, with_day=False) for row in self._rows_with(other)[:1]}
        return bool(rows) and self.questions.ask(question) != "new"

    def _is_new_player(self, taken: TakenFor) -> bool:
        """The league shows who had a name until a renaming, but not since, nor beside its own player."""
        key = name_key(taken.name)
        former = self.league.former_names.filter(key=key, renamed__isnull=False).first()
        rows = self._rows_with(key)
        beside = {row.uid for row in rows if self._seats_twice(row, key, taken.player)}
        since = {row.uid for row in rows if former and former.renamed and row.day > former.renamed}
        unsure = [row for row in rows if row.uid in beside or (row.uid in since and not self._is_held(row))]
        answer = self.questions.given.get(answer_key(Topic.NAME, taken.name))
        if unsure:
            names = {"name": quoted(taken.name), "player": quoted(taken.player)}
            text = _("The league knows %(name)s as %(player)s. Is that who is meant in these rows?") % names
            shown = {row.place: in_words(row) for row in unsure}
            choices = _same_or_new(taken.name, taken.player)
            question = Question(Topic.NAME, text, shown, choices, taken.name, about=f"{former and former.pk}")
            question.is_kept = not beside
            answer = self.questions.ask(question) or ("new" if beside else "")
            self._asked.add(taken.name)
        if answer == "new":
            for row in rows:
                if row.uid not in beside and (self._is_held(row) or (since and row.uid not in since)):
                    self.rows[row.uid] = _with_name(row, key, taken.player)
        return answer == "new"

    def _ask_about_old_rows(self, release: ReleasedName) -> None:
        key, rows = release.key, self._rows_with(release.key)
        holder = find_player(self.league, release.holder) if rows else None
        if holder is None or holder == self.known.get(key):
            return
        theirs, unsure = list[FileParty](), list[FileParty]()
        for row in rows:
            if self._seats_twice(row, key, holder.name):
                continue
            if row.uid in self.held:
                theirs += [row] if any(holder.name in side for side in self.held[row.uid].seats) else []
            elif row.day <= release.day and row.place not in self._undated and not self._is_held(row):
                (theirs if self._is_held(_with_name(row, key, holder.name)) else unsure).append(row)
        if unsure:
            name = next(name for side in unsure[0].seats for name in side if name_key(name) == key)
            words = {"name": quoted(name), "player": quoted(holder.name), "day": f"{release.day:%d.%m.%Y}"}
            question = Question(
                Topic.OLD_ROWS,
                _("Until %(day)s the name %(name)s meant %(player)s. Who is meant in these rows?") % words,
                {row.place: in_words(row) for row in unsure},
                {"earlier": holder.name, "later": _("The new player %(name)s") % words},
                subject=name,
                about=str(release.pk),
                marks=[str(row.uid) for row in rows],
                version=str(release.pk),
            )
            theirs += unsure if self.questions.ask(question) != "later" else []
        self.rows |= {row.uid: _with_name(row, key, holder.name) for row in theirs}

    def _rows_with(self, name: str) -> list[FileParty]:
        key = name_key(name)
        rows = (self.rows[uid] for uid in self._ids_by_name.get(key, ()))
        return [row for row in rows if any(name_key(each) == key for side in row.seats for each in side)]

    def _seats_twice(self, row: FileParty, key: str, player: str) -> bool:
        """Whether another name in the row is that player's."""
        others = (name for side in row.seats for name in side if name_key(name) != key)
        return player in map(self.people.present_name, others)

    def _is_held(self, row: FileParty) -> bool:
        as_now = row.seating(self.people.present_seats(row.seats))
        return row.uid in self.held or as_now.likeness in self._likenesses

    @cached_property
    def _ids_by_name(self) -> dict[str, list[UUID]]:
        by_key, key_of = defaultdict(list), cache(name_key)
        for row in self.rows.values():
            for name in (name for side in row.seats for name in side):
                by_key[key_of(name)].append(row.uid)
        return by_key

    @cached_property
    def _likenesses(self) -> set[object]:
        return {party.likeness for party in self.held.values()}


def _with_name(row: FileParty, key: str, name: str) -> FileParty:
    seats = tuple(tuple(name if name_key(each) == key else each for each in side) for side in row.seats)
    return row.seating(seats)


def _same_or_new(name: str, other: str) -> dict[str, str]:
    return {"same": _("Yes, it is %s") % quoted(other), "new": _("No, %s is a new player") % quoted(name)}


def _explain(taken: TakenFor) -> str:
    names = {"name": quoted(taken.name), "player": quoted(taken.player), "former": quoted(taken.former_name)}
    if not taken.former_name:
        return (
            _("By the parties that the league has, %(name)s is %(player)s. The name is not stored.") % names
        )
    if taken.former_name == taken.name:
        return _("%(name)s is taken for %(player)s, whose former name it is.") % names
    return _("%(name)s is taken for %(player)s, since the file gives the former name %(former)s.") % names
