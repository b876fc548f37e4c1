"""Finding tournaments, their titles, and the fixture that a party belongs to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Case, QuerySet, When

from scoring.core.names import name_key
from scoring.models import League, Party, Player, Side, Tournament, TournamentPlayer
from scoring.party.queries.same_party import in_any_order
from scoring.standings.queries.timeline import Days
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.engine.plan import Spot
from scoring.tournament.engine.progress import open_spots
from scoring.tournament.queries.state import State, fixture_key, load_state, state_of

MOST_RUNNING_SHOWN = 3


class Title(NamedTuple):
    tournament: Tournament
    holders: list[list[str]]  # The names of each entrant who shares it.


class FoundFixture(NamedTuple):
    state: State
    spot: Spot

    @property
    def key(self) -> str:
        """Tells it from every other in the league, even after a new draw."""
        plan = self.state.plan
        return f"{self.state.tournament.pk}/{fixture_key(plan, self.spot.stage, plan.at(self.spot))}"

    def is_between(self, players: Sequence[Sequence[int | None]]) -> bool:
        line_up = self.state.contest.line_up(self.state.plan.at(self.spot))
        return in_any_order(line_up) == in_any_order(players)


def find_tournament(league: League, pk: int) -> Tournament | None:
    return league.tournaments.filter(pk=pk).defer("former_plan").first()


def tournament_named(league: League, name: str) -> Tournament | None:
    return league.tournaments.filter(key=name_key(name)).first()


def latest_first(league: League) -> QuerySet[Tournament]:
    """Without their plans."""
    return league.tournaments.defer("plan", "former_plan").order_by("is_over", "-day", "-pk")


def all_listed(league: League) -> QuerySet[Tournament]:
    """Each also says whether it `is_unstarted`."""
    is_unstarted = Case(When(is_over=False, plan__called=0, then=True), default=False)
    return latest_first(league).annotate(is_unstarted=is_unstarted)


def running(league: League) -> list[Tournament]:
    return list(latest_first(league).filter(is_over=False)[:MOST_RUNNING_SHOWN])


def titles_of(tournaments: QuerySet[Tournament] | list[Tournament]) -> list[Title]:
    """One for each of them, with no holders where nobody has won."""
    holders: dict[int, dict[int | None, list[str]]] = defaultdict(lambda: defaultdict(list))
    listed = list(tournaments)
    won = TournamentPlayer.objects.filter(tournament__in=listed, champion__isnull=False).order_by("pk")
    for tournament, entrant, name in won.values_list("tournament", "champion", "player__name"):
        holders[tournament][entrant].append(name)
    return [Title(each, list(holders[each.pk].values())) for each in listed]


def titles_in(league: League, days: Days) -> list[Title]:
    titles = titles_of(latest_first(league).filter(day__range=days))
    return [title for title in titles if title.holders]


def won_by(league: League, players: list[Player], days: Days) -> list[Tournament]:
    """Two players have only the titles that they won as one entrant."""
    first, *others = (
        set(player.tournament_places.exclude(champion=None).values_list("tournament", "champion"))
        for player in players
    )
    won = [pk for pk, _entrant in first.intersection(*others)]
    return list(latest_first(league).filter(pk__in=won, day__range=days))


def tournaments_of(party: Party) -> QuerySet[Tournament]:
    """Only an imported party can be in more than one."""
    return Tournament.objects.filter(party_links__party=party).defer("former_plan").order_by("pk")


def fixture_of(party: Party) -> FoundFixture | None:
    tournament = tournaments_of(party).first()
    return fixture_in(tournament, party) if tournament else None


def fixture_in(tournament: Tournament, party: Party) -> FoundFixture | None:
    """The state holds the scores of that fixture alone. None if the fixture has been drawn away."""
    tournament.league = party.league
    plan, uid = plan_from_json(tournament.plan), str(party.uid)
    for spot, fixture in plan.fixtures():
        if uid in fixture.parties:
            sides = Side.objects.filter(party__league=party.league, party__uid__in=fixture.parties)
            return FoundFixture(state_of(tournament, plan, sides, [fixture]), spot)
    return None


def open_fixture_between(league: League, players: Sequence[Sequence[int | None]]) -> FoundFixture | None:
    """One that these sides, in any order, are playing or may start."""
    if not all(players) or None in (pk for side in players for pk in side):
        return None
    for tournament in league.tournaments.filter(is_over=False, members__player=players[0][0]).order_by("-pk"):
        state = load_state(tournament)
        if state.plan.ended_early:  # Its last parties are being played, and no other joins.
            continue
        for spot in open_spots(state.contest):
            found = FoundFixture(state, spot)
            if found.is_between(players) and not state.contest.missing_from(state.plan.at(spot)):
                return found
    return None
