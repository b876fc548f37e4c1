"""Replacing another phone's round, and withdrawing one's own. Like adding, each is safe to repeat."""

from contextlib import suppress
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Party
from scoring.queries.party_facts import round_facts
from scoring.queries.sheet import Sheet
from scoring.refusal import Refusal
from scoring.rules.errors import RuleError
from scoring.rules.rounds import Round, check_round
from scoring.rules.step import score_alike
from scoring.services.corrections import Corrector, check_may_correct, correct_party
from scoring.services.rounds import reload_sheet, store_round
from scoring.services.transactions import writing


def replace_theirs(party: Party, uid: UUID, theirs: UUID, played: Round, by: Corrector) -> Sheet:
    """Settles a conflict for this phone: the other's round is corrected, and this one is its twin."""
    with writing(party.league):
        sheet = reload_sheet(party)
        if not sheet.find(uid):
            check_round(played, party.table, sheet.rules)
            correct_party(party, {"rounds": {str(theirs): round_facts(played)}}, by)
            store_round(party, uid, sheet.next_position, played, hidden=True, twin_of=theirs)
        return reload_sheet(party)


def withdraw_round(party: Party, uid: UUID, played: Round, by: Corrector) -> Sheet:
    """Undoes a round that may have arrived, or may yet: a hidden row then waits for it."""
    with writing(party.league):
        sheet = reload_sheet(party)
        if sheet.find(uid):
            correct_party(party, {"rounds": {str(uid): None}}, by)
        else:
            with suppress(RuleError):  # What the rules refuse can never arrive.
                check_round(played, party.table, sheet.rules)
                store_round(party, uid, sheet.next_position, played, hidden=True)
        return reload_sheet(party)


def undo_round(party: Party, uid: UUID, played: Round, by: Corrector) -> Sheet:
    """Withdraws a round, unless the sheet no longer holds it as the scorer saw it."""
    with writing(party.league):
        sheet = reload_sheet(party)
        entered = sheet.find(uid)
        if entered and not entered.hidden:
            check_may_correct(party, by)
            if not score_alike(sheet.rules, party.table, entered.played, played):
                message = _("Round %d has been corrected meanwhile, so it was not undone.")
                raise Refusal(message % sheet.number_of(entered))
        return withdraw_round(party, uid, played, by)
