"""How tournaments take part in what happens to parties and players."""

from functools import partial
from typing import Any

from django.dispatch import receiver

from scoring.league import signals as league_signals
from scoring.models import League, Party, Player
from scoring.party import signals as party_signals
from scoring.party.signals import JoinableFixture, Players
from scoring.tournament.queries.lookup import FoundFixture, fixture_of, open_fixture_between
from scoring.tournament.queries.party_facts import fixture_facts
from scoring.tournament.services import merging, storing
from scoring.tournament.services.seats import check_sides_stay_apart


@receiver(party_signals.result_changed)
def follow_result(party: Party, **_signal: object) -> None:
    storing.follow_result(party)


@receiver(party_signals.seats_changing)
def check_seats(party: Party, seats: list[list[int]], **_signal: object) -> None:
    check_sides_stay_apart(party, seats)


@receiver(party_signals.open_fixture_wanted)
def find_open_fixture(league: League, players: Players, **_signal: object) -> JoinableFixture | None:
    return _joinable(open_fixture_between(league, players))


@receiver(party_signals.own_fixture_wanted)
def find_own_fixture(party: Party, **_signal: object) -> JoinableFixture | None:
    return _joinable(fixture_of(party))


@receiver(party_signals.fixture_facts_wanted)
def give_fixture_facts(party: Party, **_signal: object) -> dict[str, Any] | None:
    return fixture_facts(party)


@receiver(league_signals.merge_asked)
def check_merge(one: Player, other: Player, **_signal: object) -> None:
    merging.check_never_entered_together(one, other)


@receiver(league_signals.player_replaced)
def replace_player(old: Player, new: Player, only: list[int] | None, **_signal: object) -> list[int]:
    return merging.replace_player(old, new, only)


def _joinable(found: FoundFixture | None) -> JoinableFixture | None:
    if found is None or found.state.plan.ended_early:
        return None
    state, fixture = found.state, found.state.plan.at(found.spot)
    in_play = state.party_in_play(fixture)
    return JoinableFixture(
        key=found.key,
        tournament=state.tournament,
        line_up=state.contest.line_up(fixture),
        party_in_play=in_play.pk if in_play else None,
        join=partial(storing.join_fixture, found),
    )
