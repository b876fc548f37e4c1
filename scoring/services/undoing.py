"""Undoing a round from the outbox. Like adding one, it is safe to repeat."""

from contextlib import suppress
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Party
from scoring.queries.sheet import Sheet
from scoring.refusal import Refusal
from scoring.rules.errors import RuleError
from scoring.rules.rounds import Round, check_round
from scoring.rules.step import score_alike
from scoring.services.corrections import Corrector, check_may_correct, correct_party
from scoring.services.rounds import reload_sheet, store_round
from scoring.services.transactions import writing


def undo_round(party: Party, uid: UUID, played: Round, by: Corrector) -> Sheet:
    """Deletes it, unless the sheet no longer holds it as the scorer saw it.

    If it has not arrived yet, a hidden row waits for it.
    """
    with writing(party.league):
        sheet = reload_sheet(party)
        entered = sheet.find(uid)
        if entered is None:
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
