"""However a league came by its facts, it shows what it would had they been entered right at once."""

import dataclasses
from datetime import date
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.models import League
from scoring.party.queries.facts import round_facts
from scoring.party.services import corrections
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import start_party
from scoring.party.services.rounds import record_round
from scoring.standings.queries.profiles import profile_of
from scoring.standings.queries.records import records
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME, Days
from tests import cast, strategies
from tests.fresh_forms import merge_players

pytestmark = pytest.mark.database

NAMES = "ABCDEFGH"
days = st.dates(date(2026, 5, 1), date(2026, 5, 4))
rules = strategies.rules.map(lambda each: dataclasses.replace(each, limit=20))


def shown(league):
    """Every table, rating and record, without the ids that differ between two leagues."""

    def plain(value):
        if dataclasses.is_dataclass(value):
            return {key: plain(each) for key, each in vars_of(value) if key not in ("pk", "party_pk")}
        return (
            [plain(each) for each in value]
            if isinstance(value, list)
            else (getattr(value, "names", None) and value[1:]) or value
        )

    def vars_of(value):
        return [(field.name, getattr(value, field.name)) for field in dataclasses.fields(value)]

    league = League.objects.get(pk=league.pk)
    periods = [ALL_TIME, Days(date(2026, 5, 2), date(2026, 5, 3))]
    profiles = filter(
        None, (profile_of(league, each) for each in [*league.players.all(), *league.pairs.all()])
    )
    return (
        [plain(standings(league, period, pairs=pairs)) for period in periods for pairs in (False, True)],
        [{kind: plain(best) for kind, best in records(league, period).items()} for period in periods],
        {profile.standing.names: plain(profile) for profile in profiles},
    )


def enter(league, draft):
    party = start_party(league, dataclasses.replace(draft, rounds=()))
    for played in draft.rounds:
        if (sheet := cast.sheet(party)).in_play:
            record_round(party, uuid4(), sheet.last_id, played)
    return party


def seats(draw, table, names):
    people = draw(st.permutations(names))
    return tuple(tuple(people[side * table.side_size :][: table.side_size]) for side in range(table.sides))


def correct(draw, party, draft, names):
    """Makes one correction in the league, and returns the draft that it should be equal to."""
    rounds, entered = list(draft.rounds), cast.sheet(party).rounds
    kind = draw(
        st.sampled_from(
            ["seats", "date", "rules", "delete party", *["correct", "insert", "delete"] * bool(rounds)]
        )
    )
    if kind == "seats":
        draft = dataclasses.replace(draft, seats=seats(draw, draft.table, names))
        corrections.change_seats(party, draft.seats, cast.SURE)
    elif kind == "date":
        draft = dataclasses.replace(draft, started=draw(days))
        corrections.correct_party(party, {"started": draft.started.isoformat()}, cast.SURE)
    elif kind == "rules":
        draft = dataclasses.replace(draft, rules=draw(rules))
        corrections.correct_party(party, {"rules": draft.rules.to_json()}, cast.SURE)
    elif kind == "delete party":
        corrections.correct_party(party, {"deleted": not party.deleted}, cast.SURE)
    else:
        index, played = draw(st.integers(0, len(rounds) - 1)), draw(strategies.rounds(draft.table))
        if kind == "insert":
            rounds.insert(index, played)
            corrections.insert_round(party, uuid4(), entered[index].position, played, cast.SURE)
        else:
            rounds[index : index + 1] = [played] if kind == "correct" else []
            facts = round_facts(played) if kind == "correct" else None
            corrections.correct_party(party, {"rounds": {str(entered[index].uid): facts}}, cast.SURE)
    return dataclasses.replace(draft, rounds=tuple(rounds))


def merge(draw, league, drafts, names):
    gone, kept = draw(st.permutations(names))[:2]
    players = {player.name: player for player in league.players.all()}
    have_met = any(
        {gone, kept} <= {name for side in draft.seats for name in side} for draft in drafts.values()
    )
    if have_met or len(names) == 4 or not {gone, kept} <= players.keys():
        return
    merge_players(players[gone], players[kept])
    names.remove(gone)
    for party, draft in drafts.items():
        moved = tuple(tuple(kept if name == gone else name for name in side) for side in draft.seats)
        drafts[party] = dataclasses.replace(draft, seats=moved)


@settings(max_examples=cast.samples(40))
@given(st.data())
def test_a_corrected_league_equals_one_entered_right(db, data):
    draw, league, names, drafts = data.draw, League.objects.create(), list(NAMES), {}
    for _ in range(draw(st.integers(2, 5))):
        table = draw(strategies.tables)
        rounds = tuple(draw(st.lists(strategies.rounds(table), min_size=3, max_size=8)))
        draft = PartyDraft(seats(draw, table, names), draw(rules), draw(days), uuid4(), rounds)
        party = enter(league, draft)
        drafts[party] = dataclasses.replace(draft, rounds=rounds[: party.rounds.count()])
    for _ in range(draw(st.integers(1, 8))):
        shown(league)  # So that what is cached has to follow each change.
        party = draw(st.sampled_from(list(drafts)))
        drafts[party] = correct(draw, party, drafts[party], names)
        if draw(st.booleans()):
            merge(draw, league, drafts, names)

    right = League.objects.create()
    for party, draft in drafts.items():
        if not party.deleted:
            enter(right, draft)
    assert shown(league) == shown(right)
