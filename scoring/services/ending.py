"""Ending a party before the limit, and taking that back. Each is a logged correction."""

from enum import StrEnum
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Change, Party
from scoring.models.change import Facts
from scoring.queries.sheet import Sheet
from scoring.refusal import Refusal
from scoring.services.corrections import Corrector, check_may_correct, correct_party
from scoring.services.receipts import was_done
from scoring.services.rounds import reload_sheet
from scoring.services.transactions import writing


class EarlyEnd(StrEnum):
    FINISH = "finish"  # By the records as they stand.
    ABANDON = "abandon"
    RESUME = "resume"  # Takes back either.


def end_party(party: Party, how: EarlyEnd, by: Corrector) -> Change | None:
    """Returns None if the party already is so."""
    with writing(party.league):
        sheet = reload_sheet(party)
        check_may_correct(party, by)
        return correct_party(party, _facts_after(sheet, how), by)


def end_sent_party(party: Party, deed: UUID, how: EarlyEnd, saw: list[int], by: Corrector) -> None:
    """`saw` is the records that the scorer ended it at, perhaps long before this arrives."""
    with writing(party.league):
        if was_done(party.league, deed):
            return
        written = reload_sheet(party).tally.records
        if how is not EarlyEnd.RESUME and written and list(written) != saw:
            message = _("The records became %s on another phone meanwhile, so the party was not ended.")
            raise Refusal(message % " : ".join(map(str, written)))
        end_party(party, how, by)


def _facts_after(sheet: Sheet, how: EarlyEnd) -> Facts:
    abandoned, written = sheet.party.abandoned, sheet.tally.score.written
    if how is EarlyEnd.RESUME:
        if abandoned:
            return {"abandoned": False}
        if sheet.is_finished_early or sheet.in_play:
            return {"result": None}
    elif how is EarlyEnd.ABANDON:
        if sheet.in_play or abandoned:
            return {"abandoned": True}
    elif sheet.in_play or (sheet.is_finished_early and not abandoned):
        if not any(written):
            raise Refusal(_("Nothing is written yet, so there is no goat."))
        return {"result": list(written)}
    raise Refusal(_("The party has ended in another way meanwhile, so this was not done."))
