"""A correction that was made on a phone, perhaps long before it arrives."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.core.queries.players import players_by_key
from scoring.core.services.receipts import was_done
from scoring.core.services.transactions import writing
from scoring.models import Party
from scoring.models.change import Facts
from scoring.party.queries.facts import difference, round_from
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.corrections import (
    Corrector,
    check_may_correct,
    correct_party,
    make_room_for_round,
    reseat,
)
from scoring.party.services.drafts import SentPlayer, SentSeats
from scoring.party.services.rounds import reload_sheet
from scoring.party.services.sent_seats import is_nameless, names_now
from scoring.rules.rounds import Table


@dataclass(frozen=True)
class SentCorrection:
    uid: UUID
    before: Facts  # As the scorer saw them.
    after: Facts
    written: list[int]  # The records that the scorer saw.
    precedes: UUID | None  # The round before which a new one goes.
    seats: tuple[SentSeats, SentSeats] | None = None  # Before and after.


def correct_as_sent(party: Party, sent: SentCorrection, by: Corrector) -> None:
    """The party may have gone on meanwhile, so long as the scorer was shown what becomes of its goat."""
    with writing(party.league):
        if was_done(party.league, sent.uid):
            return
        sheet = reload_sheet(party)
        before, after = (_by_first_copies(sheet, facts) for facts in (sent.before, sent.after))
        is_reseated = sent.seats is None or _are_seated(sheet, sent.seats[1])
        if is_reseated and not difference(sheet, after)[1]:
            return
        if party.deleted:
            raise Refusal(_("This party has been deleted, so it was not corrected."))
        check_may_correct(party, by)
        if difference(sheet, before)[1] or (
            sent.seats and not (is_reseated or _are_seated(sheet, sent.seats[0]))
        ):
            raise Refusal(_("Another phone has changed the same meanwhile, so this was not applied."))
        if sent.seats:
            after["seats"] = reseat(sheet, names_now(party.league, sent.seats[1]), Table.of(sent.seats[1]))

        was = sheet.tally
        for uid, played in after.get("rounds", {}).items():
            if played and not sheet.find(UUID(uid)):
                follower = sheet.find_first_copy(sent.precedes)
                position = follower.position if follower else sheet.next_position
                make_room_for_round(sheet, UUID(uid), position, round_from(played))
                sheet = load_sheet(party)
        change = correct_party(party, after, by)
        overrides_rounds = change is not None and bool(change.after.keys() & {"result", "goat"})
        has_gone_on = list(was.records or []) != sent.written
        if has_gone_on and (overrides_rounds or reload_sheet(party).tally.goats != was.goats):
            raise Refusal(
                _("The score has changed meanwhile, and this would decide the goat. Look, and try again.")
            )


def _are_seated(sheet: Sheet, seats: SentSeats) -> bool:
    if is_nameless(seats) or sheet.is_nameless:
        return is_nameless(seats) == sheet.is_nameless and Table.of(seats) == sheet.party.table
    known = players_by_key(sheet.party.league, [player.name for side in seats for player in side])

    def id_of(player: SentPlayer) -> int | None:
        namesake = known.get(name_key(player.name))
        return player.id or (namesake.pk if namesake and namesake.pk != player.other_than else None)

    return [list(map(id_of, side)) for side in seats] == sheet.chairs


def _by_first_copies(sheet: Sheet, facts: Facts) -> Facts:
    """The phone may know a round by its own id, where another phone had entered it first."""
    if "rounds" not in facts:
        return facts.copy()
    copies = {uid: sheet.find_first_copy(UUID(uid)) for uid in facts["rounds"]}
    return facts | {
        "rounds": {str(first.uid) if first else uid: facts["rounds"][uid] for uid, first in copies.items()}
    }
