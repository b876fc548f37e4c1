"""Which of a file's parties the league has already."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import NamedTuple
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from scoring.core.names import Seats
from scoring.models import League
from scoring.models.party import Status
from scoring.party.queries.sheet import sheets_in_order
from scoring.party.services.drafts import PartyDraft
from scoring.party.wording.rounds import labelled, side_label
from scoring.rules.notation import hands_to_json
from scoring.transfer.drafts import LeagueDraft, Outline, RowSource, Scores, outline_of
from scoring.transfer.questions import BETWEEN_CELLS

# Released ids derive from this and from `outline_of`; a change to either would import old files twice.
_ID_NAMESPACE = UUID("5f0c1a52-6b7e-4d1b-9a55-6b6f7a656c31")


class FileParty(NamedTuple):
    """One of the file's parties, with an id."""

    uid: UUID
    party: PartyDraft
    scores: Scores
    shown: tuple[int, ...]  # Empty where there is no sheet.
    is_over: bool
    day: date
    source: RowSource | None  # None in a league file.
    has_own_id: bool

    @property
    def seats(self) -> Seats:
        return self.party.seats

    @property
    def when(self) -> date | datetime:
        """A time from a column of its own is too rough to tell parties apart."""
        return self.source.dated if self.source else self.party.started

    @property
    def likeness(self) -> tuple[date, Outline, bool]:
        return self.day, outline_of(self.party.seats, self.scores), self.is_over

    @property
    def place(self) -> str:
        return self.source.place if self.source else described(self.day, self.party.seats)

    def seating(self, seats: Seats) -> "FileParty":
        return self._replace(party=replace(self.party, seats=seats))


class Held(NamedTuple):
    """Enough of one of the league's parties to recognise it."""

    pk: int
    uid: UUID
    when: date | datetime
    day: date
    seats: Seats
    scores: Scores
    shown: tuple[int, ...]
    goats: tuple[int, ...]
    is_over: bool
    deleted: bool
    revision: str
    import_id: int | None

    @property
    def likeness(self) -> tuple[date, Outline, bool]:
        return self.day, outline_of(self.seats, self.scores), self.is_over


def incoming_parties(file: LeagueDraft, league: League) -> list[FileParty]:
    """A party with no id gets one from its content, so it is known again even after it is corrected."""
    seen: Counter[str] = Counter()
    found = {}
    for index, party in enumerate(file.parties):
        source, tally = file.sources[index] if file.sources else None, party.tally()
        scores, uid = tally.records or _by_goat(party.goat, tally.goats), party.uid
        has_own_id = uid is not None
        if uid is None:
            sides = (f"{'+'.join(names)}={score}" for names, score in outline_of(party.seats, scores))
            content = "\n".join([_when_in_id(party, source).isoformat(), *sides, *_in_place_of_names(party)])
            seen[content] += 1
            uid = uuid5(_ID_NAMESPACE, f"{content}\n{seen[content]}")
            party = replace(party, uid=uid)
        # A file may hold both an exported party and, with no id, the row that it once came from.
        found[uid] = FileParty(
            uid, party, scores, tally.shown or (), tally.over, party.day_in(league.zone), source, has_own_id
        )
    return list(found.values())


def held_parties(league: League) -> dict[UUID, Held]:
    held = {}
    for sheet in sheets_in_order(league.parties.all(), league, with_rounds=False) if league.pk else ():
        party, goats = sheet.party, tuple(side.position for side in sheet.sides if side.goat)
        records = tuple(side.record for side in sheet.sides if side.record is not None)
        held[party.uid] = Held(
            pk=party.pk,
            uid=party.uid,
            when=party.when,
            day=party.day,
            seats=sheet.seats,
            scores=records or _by_goat(party.goat, goats),
            shown=tuple(side.shown for side in sheet.sides if side.shown is not None),
            goats=goats,
            is_over=party.status == Status.FINISHED,
            deleted=party.deleted,
            revision=party.revision,
            import_id=party.source_id,
        )
    return held


def match(incoming: list[FileParty], held: dict[UUID, Held]) -> dict[UUID, Held]:
    """First by id, and then by likeness. Each of the league's parties stands for one in the file at most."""
    matches = {each.uid: held[each.uid] for each in incoming if each.uid in held}

    def match_by(
        trait: Callable[[FileParty | Held], Hashable], fits: Callable[[FileParty, Held], bool]
    ) -> None:
        spare, taken = defaultdict(list), {party.uid for party in matches.values()}
        for uid, party in reversed(held.items()):
            if uid not in taken:
                spare[trait(party)].append(party)
        for each in incoming if spare else []:
            alike = [] if each.uid in matches else spare.get(trait(each), [])
            for index in reversed(range(len(alike))):
                if may_be_same_time(each.when, alike[index].when) and fits(each, alike[index]):
                    matches[each.uid] = alike.pop(index)
                    break

    match_by(lambda party: party.likeness, lambda each, _party: any(each.seats))
    if not all(any(party.seats) for parties in (incoming, held.values()) for party in parties):
        match_by(lambda party: (party.day, party.scores, party.is_over), _is_known_by_time)
    return matches


def _is_known_by_time(each: FileParty, party: Held) -> bool:
    """With no people to compare, equal scores on one day prove nothing, and two ids are two parties."""
    if each.has_own_id or each.source or (any(each.seats) and any(party.seats)):
        return False
    return isinstance(each.when, datetime) and isinstance(party.when, datetime)


def may_be_same_time(one: date | datetime, other: date | datetime) -> bool:
    if isinstance(one, datetime) and isinstance(other, datetime):
        return abs(one.timestamp() - other.timestamp()) < 60
    return True


def describe_party(party: PartyDraft, league: League) -> str:
    return described(party.day_in(league.zone), party.seats)


def described(day: date, seats: Seats) -> str:
    return f"{day:%d.%m.%Y}, {' — '.join(map(side_label, labelled(seats)))}"


def in_words(party: FileParty | Held, *, with_day: bool = True) -> str:
    result = ":".join(map(str, party.shown))
    if "goat" in party.scores:
        goat = side_label(party.seats[party.scores.index("goat")])
        result = f"{result}, {_('goat %s') % goat}" if result else _("only the goat (%s)") % goat
    cells = [f"{party.day:%d.%m.%Y}", " — ".join(map(side_label, party.seats)), result]
    return BETWEEN_CELLS.join(cells if with_day else cells[1:])


def _by_goat(named: int | None, goats: Sequence[int]) -> Scores:
    """Of a party with no records. One that is abandoned has no goats, though the table may have named one."""
    return tuple("goat" if side == named or side in goats else "won" for side in range(2))


def _in_place_of_names(party: PartyDraft) -> list[str]:
    """What tells a party with no names from another with the same scores."""
    if any(party.seats):
        return []
    return [str(party.table.players), *(str(hands_to_json(played.hands)) for played in party.rounds)]


def _when_in_id(party: PartyDraft, source: RowSource | None) -> date | datetime:
    when = source.dated if source else party.started
    if not isinstance(when, datetime):
        return when
    return when.replace(tzinfo=None) if source else when.astimezone(UTC)  # The league's zone may change.
