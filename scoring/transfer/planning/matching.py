"""Which of a file's parties the league has already."""

from collections import Counter, defaultdict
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
from scoring.party.wording.rounds import side_label
from scoring.transfer.drafts import LeagueDraft, Outline, RowSource, Scores, outline_of
from scoring.transfer.questions import BETWEEN_CELLS

# Released ids derive from this and from `outline_of`; a change to either would import old files twice.
_ID_NAMESPACE = UUID("5f0c1a52-6b7e-4d1b-9a55-6b6f7a656c31")


class FileParty(NamedTuple):
    """One of the file's parties, with an id."""

    uid: UUID
    party: PartyDraft
    scores: Scores
    is_over: bool
    day: date
    source: RowSource | None  # None in a league file.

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
        scores, uid = tally.records or _goat_alone(party.goat), party.uid
        if uid is None:
            sides = (f"{'+'.join(names)}={score}" for names, score in outline_of(party.seats, scores))
            content = "\n".join([_when_in_id(party, source).isoformat(), *sides])
            seen[content] += 1
            uid = uuid5(_ID_NAMESPACE, f"{content}\n{seen[content]}")
            party = replace(party, uid=uid)
        # A file may hold both an exported party and, with no id, the row that it once came from.
        found[uid] = FileParty(uid, party, scores, tally.over, party.day_in(league.zone), source)
    return list(found.values())


def held_parties(league: League) -> dict[UUID, Held]:
    held = {}
    for sheet in sheets_in_order(league.parties.all(), league, with_rounds=False) if league.pk else ():
        party = sheet.party
        held[party.uid] = Held(
            pk=party.pk,
            uid=party.uid,
            when=party.when,
            day=party.day,
            seats=sheet.seats,
            scores=_goat_alone(party.goat) or tuple(side.record or 0 for side in sheet.sides),
            goats=tuple(side.position for side in sheet.sides if side.goat),
            is_over=party.status == Status.FINISHED,
            deleted=party.deleted,
            revision=party.revision,
            import_id=party.source_id,
        )
    return held


def match(incoming: list[FileParty], held: dict[UUID, Held]) -> dict[UUID, Held]:
    """First by id, and then by likeness. Each of the league's parties stands for one in the file at most."""
    matches = {each.uid: held[each.uid] for each in incoming if each.uid in held}
    spare = defaultdict(list)
    for uid, party in reversed(held.items()):
        if uid not in matches:
            spare[party.likeness].append(party)
    for each in incoming if spare else []:
        alike = [] if each.uid in matches else spare.get(each.likeness, [])
        for index in reversed(range(len(alike))):
            if may_be_same_time(each.when, alike[index].when):
                matches[each.uid] = alike.pop(index)
                break
    return matches


def may_be_same_time(one: date | datetime, other: date | datetime) -> bool:
    if isinstance(one, datetime) and isinstance(other, datetime):
        return abs(one.timestamp() - other.timestamp()) < 60
    return True


def describe_party(party: PartyDraft, league: League) -> str:
    return described(party.day_in(league.zone), party.seats)


def described(day: date, seats: Seats) -> str:
    return f"{day:%d.%m.%Y}, {' — '.join(map(side_label, seats))}"


def in_words(party: FileParty | Held, *, with_day: bool = True) -> str:
    if "goat" in party.scores:
        result = _("only the goat (%s)") % side_label(party.seats[party.scores.index("goat")])
    else:
        result = ":".join(map(str, party.scores))
    cells = [f"{party.day:%d.%m.%Y}", " — ".join(map(side_label, party.seats)), result]
    return BETWEEN_CELLS.join(cells if with_day else cells[1:])


def _goat_alone(goat: int | None) -> Scores:
    return () if goat is None else tuple("goat" if side == goat else "won" for side in range(2))


def _when_in_id(party: PartyDraft, source: RowSource | None) -> date | datetime:
    when = source.dated if source else party.started
    if not isinstance(when, datetime):
        return when
    return when.replace(tzinfo=None) if source else when.astimezone(UTC)  # The league's zone may change.
