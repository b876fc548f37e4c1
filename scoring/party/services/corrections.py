"""Every change to a party other than its next round. Each is logged and can be reversed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import Seats
from scoring.core.services.transactions import writing
from scoring.core.wording.errors import explain_error
from scoring.models import Change, Party
from scoring.models.change import Facts, RoundFacts
from scoring.models.party import SHEETS_HELD_FOR
from scoring.party.queries.facts import difference, round_facts, still_stands
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.overwrite import write_facts
from scoring.party.services.queues import hand_queue_back
from scoring.party.services.replay_cache import store_result
from scoring.party.services.rounds import (
    check_room_for_rounds,
    check_room_for_rows,
    reload_sheet,
    store_round,
)
from scoring.party.services.seating import bring_back, chairs_for
from scoring.party.services.usual_rules import remember_rules
from scoring.party.signals import result_changed, seats_changing
from scoring.rules.errors import RuleError
from scoring.rules.replay import Tally, check_goat
from scoring.rules.rounds import Round, Table, check_round


class Consent(StrEnum):
    ACCEPT = "accept"
    KEEP_RESULT = "keep"


@dataclass(frozen=True)
class Corrector:
    phone: str
    device: str = ""
    revision: str | None = None  # The state of the party that they were looking at.
    consent: Consent | None = None
    is_owner: bool = False
    at: datetime | None = None  # When they did it, if it has waited on their phone.

    def may_correct(self, party: Party) -> bool:
        # Only the phone's word says when, so that word reaches no further back than its sheets do.
        now = timezone.now()
        return self.is_owner or not party.is_settled_at(max(self.at or now, now - SHEETS_HELD_FOR))


@dataclass
class Stale(Exception):
    """The party changed after the corrector last saw it."""


@dataclass
class NeedsConsent(Exception):
    """The correction changes the rules or the goat, so the corrector sees its effect first."""

    before: Tally
    after: Tally

    @property
    def changes_goat(self) -> bool:
        return self.before.goats != self.after.goats

    @property
    def can_keep_result(self) -> bool:
        return self.before.over and not self.before.is_early and self.changes_goat


def check_may_correct(party: Party, by: Corrector) -> None:
    if not by.may_correct(party):
        raise Refusal(_("This party ended over a day ago. Only the owner can correct it now."))


def correct_party(party: Party, facts: Facts, by: Corrector) -> Change | None:
    """Returns None if the party already has these facts."""
    with writing(party.league):
        return _correct(reload_sheet(party), facts, by)


def change_seats(party: Party, seats: Seats, by: Corrector, also: Facts | None = None) -> Change | None:
    with writing(party.league):
        sheet = reload_sheet(party)
        return _correct(sheet, (also or {}) | {"seats": reseat(sheet, seats, party.table)}, by)


def reseat(sheet: Sheet, seats: Seats, table: Table) -> list[list[int | None]]:
    """The fact that seats these people. Call this inside `writing`."""
    chairs = chairs_for(sheet.party.league, seats, table)
    staying = {pk for side in sheet.sides for pk in side.player_ids}
    bring_back([pk for side in chairs for pk in side if pk and pk not in staying])
    return chairs


def insert_round(party: Party, uid: UUID, position: int, played: Round, by: Corrector) -> Change | None:
    """Puts a forgotten round before the one at this position."""
    with writing(party.league):
        sheet = reload_sheet(party)
        if sheet.find(uid):
            return None
        check_round(played, party.table, sheet.rules)
        make_room_for_round(sheet, uid, position, played)
        return _correct(load_sheet(party), {"rounds": {str(uid): round_facts(played)}}, by)


def make_room_for_round(sheet: Sheet, uid: UUID, position: int, played: Round) -> None:
    """Stores it hidden, so that a correction can show it. Call this inside `writing`."""
    check_room_for_rows(sheet, 1)
    # Two moves, since positions must stay unique after every row of an update.
    rows, clear = sheet.party.rounds, sheet.next_position + 1
    rows.filter(position__gte=position).update(position=F("position") + clear)
    rows.filter(position__gte=clear).update(position=F("position") - clear + 1)
    store_round(sheet.party, uid, position, played, hidden=True)


def reverse_change(
    party: Party,
    change: Change,
    by: Corrector,
    latest: int,
    completed: Mapping[str, RoundFacts | None] | None = None,
) -> Change | None:
    """`latest` is the id of the newest change that the corrector knew of.

    `completed` has the rounds that would otherwise lack a hand which the rules need.
    """
    wanted = change.before | {"rounds": {**change.before.get("rounds", {}), **(completed or {})}}
    with writing(party.league):
        sheet = reload_sheet(party)
        reversed_already = not difference(sheet, wanted)[1]
        if not reversed_already and not still_stands(sheet, change):
            raise Refusal(_("This was changed again later. Reverse the later change first."))
        if not reversed_already and _was_made_again(change, max(latest, change.pk)):
            raise Stale
        return _correct(sheet, wanted, replace(by, revision=None))


def _was_made_again(change: Change, since: int) -> bool:
    """Whether someone has since taken it back and then put it back, which leaves no trace in the facts."""
    later = Change.objects.filter(party=change.party_id, pk__gt=since).values_list("after", flat=True)
    subjects = _subjects(change.after)
    return any(subjects & _subjects(facts) for facts in later.iterator())


def _subjects(facts: Facts) -> set[str]:
    return {*facts, *facts.get("rounds", {})} - {"rounds"}


def _correct(sheet: Sheet, facts: Facts, by: Corrector) -> Change | None:
    party = sheet.party
    before, after = difference(sheet, _with_what_gives_way(sheet, facts))
    if not after:
        transaction.set_rollback(True)
        return None
    if by.revision not in (None, party.revision):
        raise Stale
    if not by.is_owner and party.changes.count() >= limits.CHANGES_IN_PARTY:
        raise Refusal(_("This party has been corrected too many times. Only the owner can correct it now."))
    if "seats" in after:
        seats_changing.send(Party, party=party, seats=after["seats"])
    was, counted_before = sheet.tally, party.counts

    if after.get("goat") is not None and sheet.in_play and sheet.rounds:
        party.note_play(by.at)
    write_facts(sheet, after)
    corrected = load_sheet(party)
    _check_rounds(corrected)
    effect = NeedsConsent(was, corrected.tally)
    # Ending a party or setting its result or goat says in itself what becomes of the goat.
    unforeseen = effect.changes_goat and not after.keys() & {"abandoned", "finished", "result", "goat"}
    if by.consent is None and (unforeseen or "rules" in after):
        raise effect
    if by.consent is Consent.KEEP_RESULT and unforeseen and effect.can_keep_result:
        kept: Facts = {"result": list(was.records)} if was.records else {"goat": was.goats[0]}
        before, after = before | difference(corrected, kept)[0], after | kept
        write_facts(corrected, kept)
        corrected = load_sheet(party)

    store_result(corrected, counted_before=counted_before)
    result_changed.send(Party, party=party)
    if "rules" in after and corrected.in_play and not corrected.fixture and _is_latest(party):
        remember_rules(party, None)
    if after.get("deleted"):
        hand_queue_back(corrected)
    return Change.objects.create(party=party, phone=by.phone, device=by.device, before=before, after=after)


def _is_latest(party: Party) -> bool:
    return not party.league.parties.filter(started__gt=party.started, deleted=False).exists()


def _with_what_gives_way(sheet: Sheet, facts: Facts) -> Facts:
    """A named goat and a result take each other's place. What gives way is logged, so it can come back."""
    goat = facts.get("goat")
    if goat is None:
        return facts | {"goat": None} if facts.get("result") else facts
    try:
        check_goat(goat, sheet.party.table)
    except RuleError as error:
        raise Refusal(explain_error(error)) from error
    no_result: Facts = {"result": None}
    return no_result | facts


def _check_rounds(sheet: Sheet) -> None:
    check_room_for_rounds(len(sheet.rounds))
    for number, each in enumerate(sheet.rounds, 1):
        try:
            check_round(each.played, sheet.party.table, sheet.rules)
        except RuleError as error:
            raise Refusal(f"{_('Round %d') % number}: {explain_error(error)}") from error
