"""Erasing what nobody can see any more, in short transactions so that tables play on."""

from collections.abc import Iterator

from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet

from scoring.core.services.transactions import pause_for_writers, writing_unseen
from scoring.models import League, Party, Player, Side, Tournament, TournamentPlayer

# Few, since a worker has a low priority and may be put aside while it holds the lock.
_PARTIES_AT_ONCE = 15
_PAIRS_AT_ONCE = 100
_PLAYERS_AT_ONCE = 50

# Plain SQL, since the ORM would load every round while it holds the lock.
_ERASE_PARTIES = (
    "DELETE FROM scoring_hand WHERE round_id IN (SELECT id FROM scoring_round WHERE party_id IN ({}))",
    "DELETE FROM scoring_round WHERE party_id IN ({})",
    "DELETE FROM scoring_side WHERE party_id IN ({})",
    "DELETE FROM scoring_change WHERE party_id IN ({})",
    "DELETE FROM scoring_partyalias WHERE party_id IN ({})",
    "DELETE FROM scoring_tournamentparty WHERE party_id IN ({})",
    "UPDATE scoring_party SET follows_id = NULL WHERE follows_id IN ({})",
    "DELETE FROM scoring_party WHERE id IN ({})",
)


def erase_parties(league: League, parties: QuerySet[Party]) -> None:
    for chunk in _in_chunks(list(parties.order_by("pk").values_list("pk", flat=True)), _PARTIES_AT_ONCE):
        with writing_unseen(league), connection.cursor() as cursor:
            for statement in _ERASE_PARTIES:
                cursor.execute(statement.format(", ".join(["%s"] * len(chunk))), chunk)


def erase_tournaments(league: League, tournaments: QuerySet[Tournament]) -> None:
    for chunk in _in_chunks(list(tournaments.values_list("pk", flat=True)), 1):
        with writing_unseen(league):
            tournaments.filter(pk__in=chunk).delete()


def erase_unseated(league: League, players: QuerySet[Player]) -> None:
    """Those of the players who are in no party and no tournament, with their pairs."""
    is_entered = Exists(TournamentPlayer.objects.filter(player=OuterRef("pk")))
    unseated = players.exclude(_sits_as("first") | _sits_as("second") | is_entered)
    pairs = league.pairs.filter(Q(first__in=unseated) | Q(second__in=unseated))
    for chunk in _in_chunks(list(pairs.values_list("pk", flat=True)), _PAIRS_AT_ONCE):
        with writing_unseen(league):
            league.pairs.filter(pk__in=chunk).exclude(_sits_as("pair")).delete()
    for chunk in _in_chunks(list(players.values_list("pk", flat=True)), _PLAYERS_AT_ONCE):
        with writing_unseen(league):
            unseated.filter(pk__in=chunk).delete()


def _sits_as(field: str) -> Exists:
    return Exists(Side.objects.filter(**{field: OuterRef("pk")}))


def _in_chunks(ids: list[int], size: int) -> Iterator[list[int]]:
    for first in range(0, len(ids), size):
        yield ids[first : first + size]
        pause_for_writers()
