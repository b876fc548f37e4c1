"""Undoing a round from the outbox, and taking that back. Like adding one, each is safe to repeat."""

from contextlib import suppress
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.transactions import writing
from scoring.models import Party
from scoring.party.queries.facts import round_facts
from scoring.party.queries.sheet import Sheet
from scoring.party.services.changed_setup import Setup, check_setup
from scoring.party.services.corrections import Corrector, check_may_correct, correct_party
from scoring.party.services.rounds import reload_sheet, room_for_hidden, store_round
from scoring.rules.errors import RuleError
from scoring.rules.rounds import Round, check_round
from scoring.rules.step import score_alike


def undo_round(party: Party, uid: UUID, played: Round, by: Corrector) -> Sheet:
    """Deletes it, unless the sheet no longer holds it as the scorer saw it.

    If it has not arrived yet, a hidden row waits for it. A settled party takes no round, so it needs none.
    """
    with writing(party.league):
        sheet = reload_sheet(party)
        entered = sheet.find(uid)
        if entered is None:
            if by.may_correct(party) and room_for_hidden(sheet, len(sheet.rounds)):
                with suppress(RuleError):  # What the rules refuse can never arrive.
                    check_round(played, party.table, sheet.rules)
                    store_round(party, uid, sheet.next_position, played, hidden=True)
        elif not entered.hidden:
            check_may_correct(party, by)
            if not score_alike(sheet.rules, party.table, entered.played, played):
                message = _("Round %d has been corrected meanwhile, so it was not undone.")
                raise Refusal(message % sheet.number_of(entered))
            correct_party(party, {"rounds": {str(uid): None}}, by)
        return reload_sheet(party)


def revive_round(
    party: Party,
    uid: UUID,
    after: UUID | None,
    erased: UUID,
    played: Round,
    under: Setup | None,
    by: Corrector,
) -> bool:
    """Brings back the erased round itself, so that the log shows it taken back. `uid` becomes its second id.

    False if it is no longer the sheet's next round, or there is no room for a second id. It is then one more
    round to be entered.
    """
    with writing(party.league):
        sheet = reload_sheet(party)
        old, previous = sheet.find(erased), sheet.find_first_copy(after)
        if sheet.find(uid) or not (old and old.hidden and old.twin_of is None and sheet.in_play):
            return False
        is_next = sheet.last_id == (previous.uid if previous else after)
        if not is_next or (previous and previous.position > old.position):
            return False
        if not room_for_hidden(sheet, len(sheet.rounds)):
            return False
        check_setup(sheet, under)
        check_round(played, party.table, sheet.rules)
        correct_party(party, {"rounds": {str(erased): round_facts(played)}}, by)
        store_round(party, uid, sheet.next_position, played, hidden=True, twin_of=erased)
        return True
