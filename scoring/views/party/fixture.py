"""What a party's page says of the tournament that it belongs to.

`static/js/party/fixture.js` is the twin of `fixture_on_board`.
"""

from typing import Any

from scoring.queries.sheet import Sheet
from scoring.queries.tournaments.lookup import fixture_of


def fixture_facts(sheet: Sheet) -> dict[str, Any] | None:
    """Enough for a phone with no signal to play the fixture out. Sides are in the party's own order."""
    party = sheet.party
    found = fixture_of(party)
    if found is None:
        return None
    state, spot = found
    plan, fixture, uid = state.plan, state.plan.at(spot), str(party.uid)
    own, number = state.scorelines.get(uid), fixture.parties.index(uid)
    order = slice(None, None, -1 if own and own.is_reversed else 1)
    earlier = state.contest.verdict_by(fixture.parties[:number])
    line_up = plan.line_up(fixture)[order]
    names = dict(
        party.league.players.filter(pk__in=[pk for side in line_up for pk in side]).values_list("pk", "name")
    )
    has_later = any(each in state.scorelines for each in fixture.parties[number + 1 :])
    return {
        "address": state.tournament.get_absolute_url(),
        "needed": plan.wins_needed,
        "wins": list(earlier.wins)[order],
        "isClosed": has_later or plan.ended_early or fixture.dropped or fixture.walkover is not None,
        "rules": state.tournament.rules.to_json(),
        "seats": [[{"id": pk, "name": names.get(pk, "")} for pk in side] for side in line_up],
    }


def fixture_on_board(facts: dict[str, Any] | None, sheet: Sheet) -> dict[str, Any] | None:
    if facts is None:
        return None
    winners = sheet.tally.winners if sheet.party.counts else ()
    wins = [count + (side in winners) for side, count in enumerate(facts["wins"])]
    return {
        "address": facts["address"],
        "score": ":".join(map(str, wins)) if facts["needed"] > 1 else "",
        "goes_on": not facts["isClosed"] and max(wins) < facts["needed"] and not sheet.party.deleted,
    }
