"""Parties that were started on a phone, perhaps long before they arrive, and taking one back."""

from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import SeatedTwice
from scoring.core.queries.lookup import find_party
from scoring.core.services.transactions import writing
from scoring.models import League, Party
from scoring.party.queries.sheet import load_sheet
from scoring.party.services.corrections import Corrector, check_may_correct, correct_party
from scoring.party.services.drafts import PartyDraft, SentSeats
from scoring.party.services.parties import is_far_from_full
from scoring.party.services.sent_seats import NameClash, is_nameless, names_now
from scoring.party.services.starting import Answers, Start, start_or_ask
from scoring.rules.settings import Rules
from scoring.rules.step import Score


@dataclass(frozen=True)
class SentStart:
    uid: UUID
    seats: SentSeats
    rules: Rules
    follows: UUID | None
    answers: Answers
    at: datetime


@dataclass(frozen=True)
class Paper:
    """What a start brings from paper: the numbers so far, or how the party ended."""

    start: Score | None = None
    result: tuple[int, ...] | None = None
    goat: int | None = None
    day: date | None = None  # Unless it was entered on the day that it was played.


def start_sent_party(league: League, sent: SentStart, paper: Paper, by: Corrector) -> Party:
    has_room = is_far_from_full(league)
    with writing(league):
        if party := find_party(league, sent.uid):
            return party
        named = find_party(league, sent.follows)
        # A clock that was set in between must not turn the evening's order round.
        at = min(max(sent.at, named.started), timezone.now()) if named else sent.at
        draft = PartyDraft(
            names_now(league, sent.seats),
            sent.rules,
            paper.day or at.replace(microsecond=0),
            sent.uid,
            start=paper.start,
            result=paper.result,
            goat=paper.goat,
            nameless_pairs=is_nameless(sent.seats) and len(sent.seats[0]) == 2,
        )
        start = Start(draft, by, named, sent.answers, at, is_played=True, has_room=has_room)
        try:
            return start_or_ask(league, start)
        except SeatedTwice as refusal:
            raise NameClash(str(refusal)) from refusal


def cancel_start(league: League, uid: UUID, by: Corrector) -> Party | None:
    """An alias is left alone: the party behind it is another phone's."""
    with writing(league):
        party = league.parties.filter(uid=uid).first()
        if party and not party.deleted:
            sheet = load_sheet(party)
            if sheet.rounds:
                raise Refusal(_("A round has been entered in this party, so it was not taken back."))
            if not sheet.is_blank:
                raise Refusal(_("This party has been given a score from paper, so it was not taken back."))
            check_may_correct(party, by)
            correct_party(party, {"deleted": True}, by)
        return party
