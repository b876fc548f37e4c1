"""What a party's facts say of the tournament that it belongs to."""

from typing import Any

from scoring.models import Party
from scoring.tournament.engine.plan import Fixture
from scoring.tournament.queries.lookup import fixture_in, tournaments_of
from scoring.tournament.queries.state import State

_DRAWN_AWAY = {"needed": 1, "wins": [0, 0], "isVoid": True, "isLast": True, "seats": []}


def fixture_facts(party: Party) -> dict[str, Any] | None:
    """Enough for a phone with no signal to play the fixture out. Sides are in the party's own order."""
    tournament = tournaments_of(party).first()
    if tournament is None:
        return None
    found = fixture_in(tournament, party)
    facts = _standing_of(party, found[0], found[0].plan.at(found[1])) if found else _DRAWN_AWAY
    return {"address": tournament.get_absolute_url(), "rules": tournament.rules.to_json(), **facts}


def _standing_of(party: Party, state: State, fixture: Fixture) -> dict[str, Any]:
    plan, uid = state.plan, str(party.uid)
    own, number = state.scorelines.get(uid), fixture.parties.index(uid)
    order = slice(None, None, -1 if own and own.is_reversed else 1)
    earlier = state.contest.verdict_by(fixture, fixture.parties[:number])
    line_up = state.contest.line_up(fixture)[order]
    has_other_partners = bool(own) and state.contest.has_other_partners(fixture, uid)
    names = dict(party.league.players.filter(pk__in=sum(line_up, ())).values_list("pk", "name"))
    return {
        "needed": plan.wins_needed_at(fixture),
        "wins": list(earlier.wins)[order],
        "isVoid": fixture.dropped or fixture.walkover is not None or has_other_partners,
        "isLast": plan.ended_early or any(each in state.scorelines for each in fixture.parties[number + 1 :]),
        "seats": [[{"id": pk, "name": names.get(pk, "")} for pk in side] for side in line_up],
    }
