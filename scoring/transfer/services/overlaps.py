"""What an import's file held that the league had already. Undoing an earlier import must leave that."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import TypedDict
from uuid import UUID

from django.db.models import Q

from scoring.models import FormerName, Import, Player, Season, Tournament


@dataclass(frozen=True)
class Contents:
    """What a file holds. The names and ids may include those that the league lacks."""

    parties: Collection[int] = ()  # The keys of the league's parties that stand for parties of the file.
    name_keys: Collection[str] = ()  # Of the players' names, as the file writes them.
    seasons: Collection[str] = ()  # Their names.
    tournaments: dict[UUID, str] = field(default_factory=dict)  # By its id, the key of each one's name.


class Overlap(TypedDict):
    """By id. It is stored, so keys are only ever added. It holds no name."""

    parties: list[list[int]]  # The first and last of each run, so a whole earlier file is one entry.
    players: list[int]
    former_names: list[int]
    seasons: list[int]
    tournaments: list[int]


def runs_of(ids: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for pk in sorted(ids):
        if runs and runs[-1][1] == pk - 1:
            runs[-1][1] = pk
        else:
            runs.append([pk, pk])
    return runs


def overlap_of(job: Import, contents: Contents, party_runs: list[list[int]]) -> Overlap:
    """Call it inside `writing`, once the import's own rows are shown."""
    league = job.league
    is_another_imports = Q(source__lt=job.pk)  # What was made by hand never goes.
    former = FormerName.objects.filter(league=league).values_list("pk", "key", "player", "source")
    used = [(pk, player, source) for pk, key, player, source in former if key in contents.name_keys]
    named = {player for _pk, player, _source in used}
    players = Player.objects.filter(is_another_imports, league=league).values_list("pk", "key")
    seasons = Season.objects.filter(is_another_imports, league=league).values_list("pk", "name")
    tournaments = Tournament.objects.filter(is_another_imports, league=league).values_list("pk", "uid", "key")
    tournament_keys = set(contents.tournaments.values())
    return Overlap(
        parties=party_runs,
        players=[pk for pk, key in players if key in contents.name_keys or pk in named],
        former_names=[pk for pk, _player, source in used if source not in (None, job.pk)],
        seasons=[pk for pk, name in seasons if name in contents.seasons],
        tournaments=[
            pk for pk, uid, key in tournaments if uid in contents.tournaments or key in tournament_keys
        ],
    )
