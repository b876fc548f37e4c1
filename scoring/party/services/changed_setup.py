"""The rules and seats that a phone scored under, against those that the party has now."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.party.queries.sheet import Sheet
from scoring.party.services.drafts import SentSeats
from scoring.rules.settings import Rules


@dataclass(frozen=True)
class Setup:
    rules: Rules
    seats: SentSeats


class SetupChanged(Refusal):
    """The scorer has seen another total than the one that the party would give."""


def check_setup(sheet: Sheet, under: Setup | None) -> None:
    if under is None:
        return
    if not under.rules.scores_as(sheet.rules):
        raise SetupChanged(_("The party’s rules have changed since this was entered."))
    if not _seats_agree(under.seats, sheet.chairs):
        raise SetupChanged(_("The party’s seats have changed since this was entered."))


def _seats_agree(sent: SentSeats, seated: list[list[int | None]]) -> bool:
    if [len(side) for side in sent] != [len(side) for side in seated]:
        return False
    return all(
        player.id in (None, pk)
        for side, ids in zip(sent, seated, strict=True)
        for player, pk in zip(side, ids, strict=True)
    )
