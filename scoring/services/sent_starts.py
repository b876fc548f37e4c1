"""Parties that were started on a phone, perhaps long before they arrive, and taking one back."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import League, Party
from scoring.names import SeatedTwice, checked_name
from scoring.queries.lookup import find_party
from scoring.queries.sheet import load_sheet
from scoring.refusal import Refusal
from scoring.rules.settings import Rules
from scoring.services.corrections import Corrector, check_may_correct, correct_party
from scoring.services.former_names import release_name
from scoring.services.next_party import start_next_party
from scoring.services.parties import now, start_party
from scoring.services.party_draft import PartyDraft, Seats, SentSeats
from scoring.services.transactions import writing

_LONGEST_WAIT = timedelta(days=365)


@dataclass(frozen=True)
class SentStart:
    uid: UUID
    seats: SentSeats
    rules: Rules
    follows: UUID | None
    replaces: UUID | None
    dated_after: UUID | None  # A predecessor that only bounds the date.
    # Seconds since 1970 by the phone's clock, which may be wrong.
    started_at: float | None
    sent_at: float | None


class NameClash(Refusal):
    """A name cannot be seated, so the scorer has to give another."""


def start_sent_party(league: League, sent: SentStart, by: Corrector) -> Party:
    with writing(league):
        if party := find_party(league, sent.uid):
            return party
        previous = find_party(league, sent.follows)
        earlier = previous or find_party(league, sent.dated_after)
        draft = PartyDraft(_names_now(league, sent.seats), sent.rules, _start_time(sent, earlier), sent.uid)
        for player in chain.from_iterable(sent.seats):
            if player.id is None and player.other_than:
                release_name(league, player.name, player.other_than)
        try:
            if previous:
                return start_next_party(previous, draft, by, sent.replaces)
            return start_party(league, draft)
        except SeatedTwice as refusal:
            raise NameClash(str(refusal)) from refusal


def cancel_start(league: League, uid: UUID, by: Corrector) -> Party | None:
    """An alias is left alone: the party behind it is another phone's."""
    with writing(league):
        party = league.parties.filter(uid=uid).first()
        if party and not party.deleted:
            if load_sheet(party).rounds:
                raise Refusal(_("A round has been entered in this party, so it was not taken back."))
            check_may_correct(party, by)
            correct_party(party, {"deleted": True}, by)
        return party


def _names_now(league: League, seats: SentSeats) -> Seats:
    ids = [player.id for side in seats for player in side if player.id]
    names: dict[int | None, str] = dict(league.players.filter(pk__in=ids).values_list("pk", "name"))
    try:
        return tuple(tuple(names.get(each.id) or checked_name(each.name) for each in side) for side in seats)
    except Refusal as refusal:
        raise NameClash(str(refusal)) from refusal


def _start_time(sent: SentStart, earlier: Party | None) -> datetime:
    arrived = now()
    started = _by_the_phones_clock(sent, arrived)
    return min(max(started, earlier.started), arrived) if earlier else started


def _by_the_phones_clock(sent: SentStart, arrived: datetime) -> datetime:
    """A wrong clock still measures how long the party waited, unless it was set in between."""
    if sent.started_at is None:
        return arrived
    waits = [arrived.timestamp() - sent.started_at]
    if sent.sent_at is not None:
        waits.insert(0, sent.sent_at - sent.started_at)
    plausible = (wait for wait in waits if 0 <= wait <= _LONGEST_WAIT.total_seconds())
    return arrived - timedelta(seconds=round(next(plausible, 0)))
