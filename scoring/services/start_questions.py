"""Starting a party from a form that can ask: no table gets a second next party or result unawares."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID, uuid5

from scoring.models import League, Party, PartyAlias
from scoring.names import name_key
from scoring.queries.lookup import find_party
from scoring.queries.parties import find_equal_finished, find_in_play
from scoring.services.corrections import Corrector
from scoring.services.next_party import start_next_party
from scoring.services.parties import now, start_party
from scoring.services.party_draft import PartyDraft
from scoring.services.seating import known_players
from scoring.services.transactions import writing

_AN_EVENING = timedelta(hours=6)


@dataclass(frozen=True)
class Answers:
    """What the scorer has said so far."""

    by: Corrector
    replaces: UUID | None  # The table's next party, which gives way to this one.
    separate: bool  # Both are to be kept.
    another: bool  # The equal party is not this one.


@dataclass
class EnteredAlready(Exception):
    """The league has an equal party, finished or in play. Only the scorer knows whether it is the same."""

    party: Party


def start_or_ask(league: League, draft: PartyDraft, previous: Party | None, answers: Answers) -> Party:
    """Raises `EnteredAlready` or `OtherNext` where the answers so far are not enough."""
    with writing(league):
        if party := find_party(league, draft.uid):
            return party
        if not answers.another and (equal := _equal_party(league, draft, previous)):
            raise EnteredAlready(equal)
        if previous is None:
            return start_party(league, draft)

        alias = _alias_if_separate(previous, draft)
        if (party := find_party(league, alias)) and not party.deleted:
            return party
        if not answers.separate:
            return start_next_party(previous, draft, answers.by, answers.replaces)
        party = start_party(league, draft)
        PartyAlias.objects.update_or_create({"party": party}, league=league, uid=alias)
        return party


def _equal_party(league: League, draft: PartyDraft, previous: Party | None) -> Party | None:
    if draft.has_outcome:
        started = draft.started
        day = started.astimezone(league.zone).date() if isinstance(started, datetime) else started
        return find_equal_finished(league, day, known_players(league, draft.seats), draft.tally())
    if previous is None:  # A next party is matched by `start_next_party`.
        return find_in_play(league, now() - _AN_EVENING, known_players(league, draft.seats))
    return None


def _alias_if_separate(previous: Party, draft: PartyDraft) -> UUID:
    """A separate party follows none, so this is how the same start finds it again after Back."""
    seats = [[name_key(name) for name in side] for side in draft.seats]
    rules = draft.rules.dealt_for(draft.table.players).to_json()
    return uuid5(previous.uid, repr((seats, rules, draft.start, draft.result or draft.goat)))
