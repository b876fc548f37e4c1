"""What a file holds, in the terms by which an import is recorded."""

from collections.abc import Collection

from scoring.names import name_key
from scoring.services.holdings import Contents
from scoring.transfer.drafts import LeagueDraft


def contents_of(file: LeagueDraft, matched_parties: Collection[int]) -> Contents:
    """`matched_parties` has the key of each of the league's parties that stands for one in the file."""
    names = {name for party in file.parties for side in party.seats for name in side}
    names.update(name for player in file.players for name in (player.name, *player.former_names))
    names.update(name for tournament in file.tournaments for name in tournament.names)
    return Contents(
        matched_parties,
        set(map(name_key, names)),
        {season.name for season in file.seasons},
        {tournament.uid: name_key(tournament.name) for tournament in file.tournaments},
    )
