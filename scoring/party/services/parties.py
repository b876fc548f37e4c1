"""Starting parties."""

from datetime import datetime
from uuid import UUID, uuid4

from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import Seats
from scoring.core.queries.lookup import find_party
from scoring.core.services.transactions import short_transaction, writing
from scoring.models import League, Party, Side
from scoring.models.tokens import new_revision
from scoring.party.queries.sheet import load_sheet
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.queues import pass_queue_on
from scoring.party.services.replay_cache import store_result
from scoring.party.services.seating import bring_back, seat, seat_players
from scoring.party.services.usual_rules import remember_rules
from scoring.rules.replay import check_goat
from scoring.rules.step import Score

_STARTS_AT_ONCE = 100


def now() -> datetime:
    return timezone.now().replace(microsecond=0)


def start_party(
    league: League,
    draft: PartyDraft,
    *,
    follows: Party | None = None,
    offered_by: Party | None = None,
    has_own_rules: bool = False,
    has_room: bool = False,
) -> Party:
    """Stores the party with no question, or finds the one that an earlier tap with the same id stored.

    Its rules become the league's usual ones, unless they are its own, as a tournament's are.
    `has_room` is what `is_far_from_full` said just before.
    """
    with writing(league):
        if party := find_party(league, draft.uid):
            return party
        if not has_room:
            check_room_for_parties(league.parties.count() + 1)
        if draft.goat is not None:
            check_goat(draft.goat, draft.table)
        seats = seat_players(league, draft.seats)
        party, sides = unsaved_party(league, draft)
        party.follows = follows
        party.save()
        for side, players in zip(sides, seats, strict=True):
            seat(league, side, players)
        Side.objects.bulk_create(sides)
        sheet = load_sheet(party)
        store_result(sheet, counted_before=False)
        if follows:
            pass_queue_on(follows, sheet)
            Party.objects.filter(pk=follows.pk).update(revision=new_revision())
        bring_back([pk for side in seats for pk in side])
        if not (draft.has_outcome or has_own_rules):
            remember_rules(party, offered_by)
        return party


def found_league(founding_id: UUID, time_zone: str, draft: PartyDraft) -> Party:
    """Makes a league with its first party. The id is the form's secret: it finds the league again."""
    try:
        with short_transaction():
            league = League.objects.create(founding_id=founding_id, time_zone=time_zone)
            return start_party(league, draft)
    except IntegrityError:
        return start_party(League.objects.get(founding_id=founding_id), draft)


def rematch_draft(party: Party, *, change_partners: bool) -> PartyDraft:
    sheet = load_sheet(party)
    seats = _next_partners(sheet.seats) if change_partners and len(sheet.seats[0]) == 2 else sheet.seats
    return PartyDraft(seats, sheet.rules, now(), nameless_pairs=sheet.is_nameless and party.pairs)


def unsaved_party(league: League, draft: PartyDraft) -> tuple[Party, list[Side]]:
    """The draft's own facts as rows, with nobody seated yet."""
    table = draft.table
    start = draft.start or Score.blank(table.sides)
    party = Party(
        league=league,
        uid=draft.uid or uuid4(),
        settings=draft.rules.to_json(),
        side_count=table.sides,
        pairs=table.pairs,
        note=draft.note,
        start_carried=start.carried,
        goat=draft.goat,
        abandoned=draft.abandoned,
        finished_early=draft.finished,
    )
    party.set_when(draft.started)
    party.last_played = None if draft.has_outcome and not draft.rounds else party.started
    sides = [
        Side(
            party=party,
            position=side,
            start_written=start.written[side],
            start_remembered=start.remembered[side],
            result=draft.result[side] if draft.result else None,
        )
        for side in range(table.sides)
    ]
    return party, sides


def is_far_from_full(league: League) -> bool:
    """Counting reads every party, so it is best done before `writing`. The margin covers other writers."""
    return league.parties.count() + _STARTS_AT_ONCE < limits.PARTIES_IN_LEAGUE


def check_room_for_parties(count: int) -> None:
    if count > limits.PARTIES_IN_LEAGUE:
        raise Refusal(_("Too many parties: the most in a league is %d.") % limits.PARTIES_IN_LEAGUE)


def _next_partners(seats: Seats) -> Seats:
    """Three changes in a row go through every way of pairing four people."""
    (stays, partner), (left, right) = seats
    return (stays, left), (right, partner)
