"""Adding the next round to a party, exactly once."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext as _

from scoring import limits, models
from scoring.core.errors import Refusal
from scoring.core.services.transactions import writing
from scoring.models import Party
from scoring.party.queries.rounds import Entered
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.changed_setup import Setup, check_setup
from scoring.party.services.replay_cache import store_result
from scoring.party.signals import result_changed
from scoring.rules.rounds import Round, check_round
from scoring.rules.step import score_alike


@dataclass
class MovedOn(Exception):
    """The sheet does not end with the round that this one follows."""

    sheet: Sheet
    theirs: list[Entered]


class PartyOver(Refusal):
    """The party is finished or abandoned."""


class TooManyHidden(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This party has too many erased and repeated rounds, so no more can be added."))


class HandRow(NamedTuple):
    round_id: int
    side: int
    position: int
    pips: int
    tiles: str


def record_round(
    party: models.Party,
    uid: UUID,
    after: UUID | None,
    played: Round,
    under: Setup | None = None,
    at: datetime | None = None,
) -> Sheet:
    """`after` is the last round that the scorer knew of, or None before the first.

    `at` is when it was entered, if not now.
    """
    with writing(party.league):
        sheet = reload_sheet(party)
        if sheet.find(uid):
            return sheet
        check_setup(sheet, under)
        check_round(played, party.table, sheet.rules)

        previous = sheet.find_first_copy(after)
        theirs = [each for each in sheet.rounds if not previous or each.position > previous.position]
        in_step = after is None or (previous is not None and not previous.hidden)
        if in_step and theirs and score_alike(sheet.rules, party.table, theirs[0].played, played):
            if room_for_hidden(sheet, len(sheet.rounds)) < 1:
                raise TooManyHidden
            twin = store_round(party, uid, sheet.next_position, played, hidden=True, twin_of=theirs[0].uid)
            return Sheet(party, sheet.sides, [*sheet.entered, twin])
        _check_in_play(sheet)
        if theirs or not in_step:
            raise MovedOn(sheet, theirs)

        check_room_for_rounds(len(sheet.rounds) + 1)
        check_room_for_rows(sheet, 1)
        sheet = Sheet(
            party, sheet.sides, [*sheet.entered, store_round(party, uid, sheet.next_position, played)]
        )
        party.note_play(at)
        store_result(sheet, counted_before=False)
        if party.counts:
            result_changed.send(Party, party=party)
        return sheet


def reload_sheet(party: models.Party) -> Sheet:
    league = party.league
    try:
        party.refresh_from_db(from_queryset=models.Party.objects.all())
    except models.Party.DoesNotExist:
        raise Refusal(_("This party is gone: its import has been undone.")) from None
    party.league = league
    return load_sheet(party)


def store_round(
    party: models.Party,
    uid: UUID,
    position: int,
    played: Round,
    *,
    hidden: bool = False,
    twin_of: UUID | None = None,
) -> Entered:
    row = models.Round.objects.create(
        party=party,
        uid=uid,
        position=position,
        out=played.out,
        seat=played.seat,
        last=str(played.last or ""),
        hidden=hidden,
        twin_of=twin_of,
    )
    store_hands(row.pk, played)
    return Entered(row.pk, uid, position, hidden, twin_of, played)


def put_in_order(party: models.Party, rows: list[Entered], order: list[UUID]) -> None:
    """Moves each hidden row that is to be shown to just before the next round that stays."""
    arriving = {row.uid: row for row in rows if row.hidden and row.uid in order}
    arranged = [row for row in rows if row.uid not in arriving]
    place = len(arranged)
    for uid in reversed(order):
        if uid in arriving:
            arranged.insert(place, arriving[uid])
        else:
            place = [row.uid for row in arranged].index(uid)

    # Two moves, since positions must stay unique after every row of an update.
    party.rounds.update(position=F("position") + rows[-1].position + 1)
    moved = [models.Round(pk=row.pk, position=position) for position, row in enumerate(arranged)]
    models.Round.objects.bulk_update(moved, ["position"])
    party.rounds.filter(uid__in=arriving).update(twin_of=None)


def store_hands(round_id: int, played: Round) -> None:
    models.Hand.objects.bulk_create(models.Hand(**row._asdict()) for row in hand_rows(round_id, played))


def hand_rows(round_id: int, played: Round) -> list[HandRow]:
    return [
        HandRow(round_id, side, position, hand.pips, str(hand) if hand.tiles else "")
        for side, entry in enumerate(played.hands)
        for position, hand in enumerate(entry)
    ]


def check_room_for_rounds(count: int) -> None:
    if count > limits.ROUNDS_IN_PARTY:
        raise Refusal(_("Too many rounds: the most in a party is %d.") % limits.ROUNDS_IN_PARTY)


def check_room_for_rows(sheet: Sheet, count: int) -> None:
    """An erased round keeps its row, and every row goes to every phone."""
    if count and len(sheet.entered) + count > limits.STORED_ROUNDS_IN_PARTY:
        raise TooManyHidden


def room_for_hidden(sheet: Sheet, on_sheet: int) -> int:
    """For rows that are never on the sheet. It runs out long before the room for the next round does."""
    allowed = limits.HIDDEN_ROUNDS_IN_PARTY + limits.COPIES_OF_ROUND * on_sheet
    hidden = len(sheet.entered) - len(sheet.rounds)
    return max(0, min(allowed - hidden, limits.STORED_ROUNDS_IN_PARTY - len(sheet.entered)))


def check_not_deleted(party: models.Party) -> None:
    if party.deleted:
        raise Refusal(_("This party has been deleted, so the round was not added."))


def _check_in_play(sheet: Sheet) -> None:
    check_not_deleted(sheet.party)
    if not sheet.in_play:
        raise PartyOver(_("This party is over, so the round was not added."))
