"""Carrying out a scorer's choice between the sheet and their phone's unsent rounds."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from scoring import models
from scoring.core.services.transactions import writing
from scoring.models.change import RoundFacts
from scoring.party.queries.facts import round_facts
from scoring.party.queries.rounds import Entered
from scoring.party.queries.sheet import Sheet
from scoring.party.services.changed_setup import Setup, check_setup
from scoring.party.services.corrections import Corrector, check_may_correct, correct_party
from scoring.party.services.rounds import (
    MovedOn,
    TooManyHidden,
    check_not_deleted,
    check_room_for_rows,
    put_in_order,
    reload_sheet,
    room_for_hidden,
    store_round,
)
from scoring.rules.errors import RuleError
from scoring.rules.rounds import Round, check_round
from scoring.rules.settings import Rules


@dataclass(frozen=True)
class Resolution:
    saw: list[tuple[UUID, Round]]  # The sheet that the scorer chose against.
    mine: dict[UUID, Round]
    order: list[UUID]  # The sheet that they want.
    twins: dict[UUID, UUID]  # For a round of `mine`, the round of the sheet that is the same.
    under: Setup | None


@dataclass
class BadRound(Exception):
    uid: UUID
    error: RuleError


def resolve_conflict(party: models.Party, choice: Resolution, by: Corrector, at: datetime) -> Sheet:
    """`at` is when the last of the phone's rounds was entered."""
    with writing(party.league):
        sheet = reload_sheet(party)
        if _is_done(sheet, choice):
            return sheet
        check_setup(sheet, choice.under)
        if [(each.uid, each.played) for each in sheet.rounds] != choice.saw:
            raise MovedOn(sheet, [])
        check_not_deleted(party)
        corrections = _corrections(choice)
        if corrections:
            check_may_correct(party, by)
        elif not by.may_correct(party):
            return sheet  # It takes no round, so no hidden row is needed to stop a retry.
        _check_my_rounds(sheet, choice)

        rows = [*sheet.entered, *_store_hidden(sheet, choice)]
        if corrections:
            put_in_order(party, rows, choice.order)
            correct_party(party, {"rounds": corrections}, by)
        if any(uid in choice.order for uid in choice.mine):
            party.note_play(at)
            party.save(update_fields=["last_played"])
        return reload_sheet(party)


def _is_done(sheet: Sheet, choice: Resolution) -> bool:
    if choice.mine:
        return choice.mine.keys() <= {each.uid for each in sheet.entered}
    return [each.uid for each in sheet.rounds] == choice.order


def _corrections(choice: Resolution) -> dict[str, RoundFacts | None]:
    seen = dict(choice.saw)
    deleted = {str(uid): None for uid in seen if uid not in choice.order}
    return deleted | {str(uid): round_facts(choice.mine[uid]) for uid in choice.order if uid not in seen}


def _check_my_rounds(sheet: Sheet, choice: Resolution) -> None:
    for uid, played in choice.mine.items():
        try:
            # A round that stays hidden need not have a partner's hand, which the default rules ignore.
            check_round(played, sheet.party.table, sheet.rules if uid in choice.order else Rules())
        except RuleError as error:
            raise BadRound(uid, error) from error


def _store_hidden(sheet: Sheet, choice: Resolution) -> list[Entered]:
    """Gives each round of the phone's a row, so that no retry adds it."""
    stored = {each.uid for each in sheet.entered}
    unstored = [uid for uid in choice.mine if uid not in stored]
    check_room_for_rows(sheet, len(unstored))
    if len(set(unstored) - set(choice.order)) > room_for_hidden(sheet, len(choice.order)):
        raise TooManyHidden
    return [
        store_round(sheet.party, uid, position, choice.mine[uid], hidden=True, twin_of=choice.twins.get(uid))
        for position, uid in enumerate(unstored, sheet.next_position)
    ]
