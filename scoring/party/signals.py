"""What a party tells and asks the tournaments, which listen in tournament/listeners.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from django.dispatch import Signal

from scoring.core.signals import ask
from scoring.models import League, Party, Tournament

Players = Sequence[Sequence[int | None]]  # Each side's ids. None is for a name that the league lacks.

result_changed = Signal()  # `party` has ended, or has been corrected.
seats_changing = Signal()  # `party` is about to get `seats`, unless a listener refuses.
open_fixture_wanted = Signal()
own_fixture_wanted = Signal()
fixture_facts_wanted = Signal()


@dataclass(frozen=True)
class JoinableFixture:
    """As much of a tournament's fixture as a start needs."""

    key: str  # Tells it from every other in the league, even after a new draw.
    tournament: Tournament
    line_up: Players
    party_in_play: int | None
    join: Callable[[Party], None]


def open_fixture_between(league: League, players: Players) -> JoinableFixture | None:
    """One that these sides, in any order, are playing or may start."""
    return cast(JoinableFixture | None, ask(open_fixture_wanted, league=league, players=players))


def own_fixture(party: Party) -> JoinableFixture | None:
    """The one that this party is in, unless its tournament has been ended."""
    return cast(JoinableFixture | None, ask(own_fixture_wanted, party=party))


def fixture_facts(party: Party) -> dict[str, Any] | None:
    return cast(dict[str, Any] | None, ask(fixture_facts_wanted, party=party))
