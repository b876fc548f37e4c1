"""Writing corrected facts over a party's own. Call this inside `writing`."""

from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from scoring import models
from scoring.core.errors import Refusal
from scoring.models.change import Facts, RoundFacts
from scoring.models.tokens import new_revision
from scoring.party.queries.facts import round_from, started_from
from scoring.party.queries.sequels import predecessor_of
from scoring.party.queries.sheet import Sheet
from scoring.party.services.rounds import store_hands
from scoring.party.services.seating import seat


def write_facts(sheet: Sheet, facts: Facts) -> None:
    party = sheet.party
    seated = [pk for side in facts.get("seats", []) for pk in side if pk]
    if party.league.players.filter(pk__in=seated).count() != len(seated):
        raise Refusal(_("Those seats cannot come back: their players have since been merged or removed."))
    party.settings = facts.get("rules", party.settings)
    party.note = facts.get("note", party.note)
    party.goat = facts.get("goat", party.goat)
    party.abandoned = facts.get("abandoned", party.abandoned)
    party.finished_early = facts.get("finished", party.finished_early)
    party.deleted = facts.get("deleted", party.deleted)
    if "seats" in facts:
        party.pairs = len(facts["seats"][0]) == 2
    if "started" in facts:
        party.set_when(started_from(facts["started"]))
    if "start" in facts:
        party.start_carried = facts["start"]["carried"]
    party.save()
    if facts.keys() & {"deleted", "started"}:
        # The party before this one leads here, and those after it say when it is in play again.
        neighbours = Q(pk=party.follows_id) | Q(follows=party)
        if previous := predecessor_of(party):
            neighbours |= Q(pk=previous.pk)
        models.Party.objects.filter(neighbours).update(revision=new_revision())

    if facts.keys() & {"seats", "start", "result"}:
        for side in party.sides.all():
            _write_side(party.league, side, facts)
    rows = {each.uid: each.pk for each in sheet.entered}
    for uid, played in facts.get("rounds", {}).items():
        _write_round(rows[UUID(uid)], played)


def _write_side(league: models.League, side: models.Side, facts: Facts) -> None:
    if "seats" in facts:
        seat(league, side, facts["seats"][side.position])
    if "start" in facts:
        side.start_written = facts["start"]["written"][side.position]
        side.start_remembered = facts["start"]["remembered"][side.position]
    if "result" in facts:
        side.result = facts["result"][side.position] if facts["result"] else None
    side.save()


def _write_round(pk: int, facts: RoundFacts | None) -> None:
    row = models.Round.objects.filter(pk=pk)
    if facts is None:
        row.update(hidden=True)
        return
    played = round_from(facts)
    row.update(hidden=False, out=played.out, seat=played.seat, last=facts.get("last", ""))
    models.Hand.objects.filter(round=pk).delete()
    store_hands(pk, played)
