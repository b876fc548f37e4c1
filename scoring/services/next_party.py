"""A table has one next party, however many phones start it."""

from dataclasses import dataclass
from uuid import UUID

from scoring.models import Party, PartyAlias
from scoring.queries.lookup import find_party
from scoring.queries.sheet import Sheet, load_sheet, sequels_of
from scoring.services.corrections import Corrector, correct_party
from scoring.services.parties import start_party
from scoring.services.party_draft import PartyDraft
from scoring.services.seating import known_players
from scoring.services.transactions import writing


@dataclass
class OtherNext(Exception):
    """The table's next party has other seats or rules than the one that was asked for."""

    sheet: Sheet


def start_next_party(previous: Party, draft: PartyDraft, by: Corrector, replaces: UUID | None) -> Party:
    """Starts it, or finds it started. `replaces` names a different one that the scorer gives up for it."""
    league = previous.league
    with writing(league):
        if party := find_party(league, draft.uid):
            return party
        players = known_players(league, draft.seats)
        sequels = [load_sheet(sequel) for sequel in sequels_of(previous)]
        if same := next((sheet.party for sheet in sequels if _starts_alike(sheet, draft, players)), None):
            if draft.uid:
                PartyAlias.objects.create(league=league, uid=draft.uid, party=same)
            return same
        if sequels:
            _give_up(sequels, find_party(league, replaces), by)
        return start_party(league, draft, follows=previous)


def can_replace(sheet: Sheet, by: Corrector) -> bool:
    return not sheet.rounds and by.may_correct(sheet.party)


def _starts_alike(sheet: Sheet, draft: PartyDraft, players: list[list[int | None]]) -> bool:
    count = draft.table.players
    return (
        [list[int | None](side.player_ids) for side in sheet.sides] == players
        and sheet.rules.dealt_for(count) == draft.rules.dealt_for(count)
        and draft.start in (None, sheet.party.start(sheet.sides))
        and draft.result in (None, sheet.result)
        and draft.goat in (None, sheet.goat)
    )


def _give_up(sequels: list[Sheet], replaced: Party | None, by: Corrector) -> None:
    named = next((sheet for sheet in sequels if sheet.party == replaced), None)
    if named is None or not can_replace(named, by):
        raise OtherNext(named or sequels[0])
    correct_party(named.party, {"deleted": True}, by)
