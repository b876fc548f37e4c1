"""Ending a party before the limit, and taking that back. Each is a logged correction."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.receipts import was_done
from scoring.core.services.transactions import writing
from scoring.models import Change, Party
from scoring.models.change import Facts
from scoring.party.queries.facts import difference
from scoring.party.queries.sheet import Sheet
from scoring.party.services.corrections import Corrector, check_may_correct, correct_party
from scoring.party.services.rounds import reload_sheet
from scoring.rules.replay import is_level


class EarlyEnd(StrEnum):
    FINISH = "finish"  # By the records as they stand.
    ABANDON = "abandon"
    RESUME = "resume"  # Takes back either.


def end_party(party: Party, how: EarlyEnd, by: Corrector, at: datetime | None = None) -> Change | None:
    """Returns None if the party already is so. `at` is when it was done, if not now."""
    with writing(party.league):
        sheet = reload_sheet(party)
        wanted = difference(sheet, _facts_after(sheet, how))[1]
        if not wanted:
            return None
        check_may_correct(party, by)
        party.note_play(at)
        party.save(update_fields=["last_played"])
        return correct_party(party, wanted, by)


def end_sent_party(
    party: Party, action_id: UUID, how: EarlyEnd, saw: list[int], by: Corrector, at: datetime
) -> None:
    """`saw` is the records that the scorer ended it at, perhaps long before this arrives."""
    with writing(party.league):
        if was_done(party.league, action_id):
            return
        tally = reload_sheet(party).tally
        if how is not EarlyEnd.RESUME and tally.records and list(tally.records) != saw:
            message = _("The records became %s on another phone meanwhile, so the party was not ended.")
            raise Refusal(message % " : ".join(map(str, tally.shown or ())))
        end_party(party, how, by, at)


def _facts_after(sheet: Sheet, how: EarlyEnd) -> Facts:
    abandoned, tally = sheet.party.abandoned, sheet.tally
    if how is EarlyEnd.RESUME:
        if abandoned:
            return {"abandoned": False}
        if tally.is_early or sheet.in_play:
            return {"finished": False}
    elif how is EarlyEnd.ABANDON:
        if sheet.in_play or abandoned:
            return {"abandoned": True}
    elif sheet.in_play or tally.is_early:
        if is_level(tally.score):
            raise Refusal(_("The records are level, so there is no goat."))
        return {"finished": True}
    raise Refusal(_("The party has ended in another way meanwhile, so this was not done."))
