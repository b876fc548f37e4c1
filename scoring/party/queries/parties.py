"""Lists of parties, each with its sides and their cached records."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from typing import Any

from django.db.models import Max, Prefetch, Q, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from scoring.core.names import name_key
from scoring.core.queries.players import players_by_key
from scoring.models import Change, League, Party, Player, Side, Tournament
from scoring.models.party import Status
from scoring.party.queue import Queue
from scoring.rules.replay import Tally
from scoring.rules.settings import Rules
from scoring.zones import hours_of

MOST_TABLES = 24
MOST_CHIPS = 16
MOST_NAMED_RULES = 6
_LATELY = 50  # Parties.
_NAMED_LATELY = 500


def newest_first(parties: QuerySet[Party]) -> QuerySet[Party]:
    return parties.order_by("-started", "-id").prefetch_related(
        Prefetch("sides", Side.objects.select_related("first", "second"))
    )


def in_play(leagues: Iterable[League]) -> list[Party]:
    playing = Party.objects.filter(league__in=leagues, status=Status.PLAYING, deleted=False)
    return list(newest_first(playing.select_related("league"))[:MOST_TABLES])


def recent_players(league: League, players: list[Player]) -> list[Player]:
    """As many of these players as fit a screen, chosen by who played last and left in their order."""
    if len(players) <= MOST_CHIPS:
        return players
    latest = league.parties.order_by("-started", "-id").values("pk")[:_LATELY]
    seats = Side.objects.filter(party__in=latest).order_by("-party").values_list("first", "second")
    ids = [pk for side in seats for pk in side if pk] + [player.pk for player in players]
    chosen = list(dict.fromkeys(ids))[:MOST_CHIPS]
    return [player for player in players if player.pk in chosen]


def named_rules(league: League) -> list[Rules]:
    """Each as it was last played by. The usual ones come first, and the replaced ones last."""
    latest = league.parties.order_by("-started", "-id").values("pk")[:_NAMED_LATELY]
    played = _latest_by_name(Party.objects.filter(pk__in=latest), "settings")
    replaced = _latest_by_name(Change.objects.filter(party__in=latest), "before__rules")
    found: dict[str, Rules] = {}
    for stored in (league.settings, *played, *replaced, *reversed(league.former_settings or [])):
        if name := stored.get("name"):
            found.setdefault(name_key(name), Rules.from_json(stored))
    return list(found.values())[:MOST_NAMED_RULES]


def _latest_by_name(rows: QuerySet[Any], rules: str) -> list[dict[str, Any]]:
    """`rules` is where each row has its settings."""
    named = rows.annotate(name=Cast(KT(f"{rules}__name"), TextField())).filter(name__gt="")
    newest = rows.model.objects.filter(
        pk__in=named.values("name").annotate(newest=Max("pk")).values("newest")
    )
    return list(newest.order_by("-pk").values_list(rules, flat=True)[:MOST_NAMED_RULES])


def only_waited(league: League) -> list[str]:
    """Who has lately stood in a queue and never sat down, and so is no player yet."""
    queues = league.parties.order_by("-started", "-id").values_list("queue", flat=True)[:_LATELY]
    waited = {name_key(name): name for queue in queues for name in Queue.from_json(queue).waiting}
    players = players_by_key(league, waited.values()) if waited else {}
    return [name for key, name in waited.items() if key not in players][:MOST_CHIPS]


def find_equal_finished(
    league: League, day: date, seats: Sequence[Sequence[int | None]], tally: Tally
) -> Party | None:
    """A party of that day in which these sides, in any order, ended so.

    Where either of the two is known only by its goat, the same goat is all that can be compared.
    """
    sides = list(map(frozenset, seats))
    goats = {sides[side] for side in tally.goats}

    def is_equal(party: Party) -> bool:
        stored = _records_by_side(party)
        if tally.records and None not in stored.values():
            return stored == dict(zip(sides, tally.records, strict=True))
        stored_goats = {frozenset(side.player_ids) for side in party.sides.all() if side.goat}
        return stored.keys() == set(sides) and stored_goats == goats

    with_first_side = Side.objects.filter(first__in=[pk for pk in seats[0] if pk], goat=0 in tally.goats)
    likely = league.parties.filter(
        day=day, status=Status.FINISHED, deleted=False, pk__in=with_first_side.values("party")
    )
    return next(filter(is_equal, newest_first(likely)), None)


def can_join_fixture(party: Party) -> bool:
    """Whether it can become a fixture's, being in no tournament yet."""
    return not Tournament.objects.filter(party_links__party=party).exists()


def in_evening(league: League, evening: date) -> Q:
    begins, ends = hours_of(evening, league.zone)
    midnight = datetime.combine(evening, time(), league.zone)
    is_its_own = Q(date_only=True, day=evening) | Q(date_only=False, started__gte=begins)
    return Q(started__gte=midnight, started__lt=ends) & is_its_own


def _records_by_side(party: Party) -> dict[frozenset[int | None], int | None]:
    return {frozenset(side.player_ids): side.record for side in party.sides.all()}
