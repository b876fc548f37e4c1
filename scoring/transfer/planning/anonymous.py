"""Which of a file's unknown names are those of players who have been made anonymous.

The league has forgotten their names, so only the parties that both hold can tell.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from uuid import UUID

from scoring.core.names import Seats, name_key
from scoring.league.services.players import is_anonymous
from scoring.models import Player
from scoring.transfer.drafts import Scores
from scoring.transfer.planning.matching import FileParty, Held, may_be_same_time

_HIDDEN = ""
Side = tuple[tuple[tuple[str, ...], str], tuple[str, ...]]  # What can be compared, and the hidden names.


def anonymous_by_key(
    incoming: list[FileParty], held: dict[UUID, Held], players: Mapping[str, Player]
) -> dict[str, Player]:
    """`players` are the league's, by the keys of their names and former names."""
    anonymous = {key for key, player in players.items() if player.key == key and is_anonymous(player)}
    if not anonymous:
        return {}

    def in_file(key: str) -> str:
        return players[key].key if key in players and players[key].key not in anonymous else _HIDDEN

    def in_league(key: str) -> str:
        return _HIDDEN if key in anonymous else key

    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for ours, theirs in _same_parties(incoming, held, in_file, in_league):
        for (_seen, names), (_same, keys) in zip(ours, theirs, strict=True):
            for name, key in zip(names, keys, strict=True):
                if name not in players:
                    votes[name][key] += 1
    return {name: players[counted.most_common(1)[0][0]] for name, counted in votes.items()}


def _same_parties(
    incoming: list[FileParty],
    held: dict[UUID, Held],
    in_file: Callable[[str], str],
    in_league: Callable[[str], str],
) -> Iterator[tuple[list[Side], list[Side]]]:
    """The sides of each party in the file and in the league, where all but the hidden names agree."""
    ids = {each.uid for each in incoming}
    spare = defaultdict(list)
    for party in reversed(held.values()):
        sides = _sides(party.seats, party.scores, in_league)
        if party.uid not in ids and any(hidden for _seen, hidden in sides):
            spare[party.day, _seen(sides)].append((party, sides))
    for each in incoming:
        if each.uid in held:  # Its records may have been corrected since.
            ours, theirs = (
                _sides(each.party.seats, None, in_file),
                _sides(held[each.uid].seats, None, in_league),
            )
            if _seen(ours) == _seen(theirs):
                yield ours, theirs
        else:
            ours = _sides(each.party.seats, each.scores, in_file)
            alike = spare.get((each.day, _seen(ours)))
            if alike and may_be_same_time(each.when, alike[-1][0].when):
                yield ours, alike.pop()[1]


def _sides(seats: Seats, scores: Scores | None, shown: Callable[[str], str]) -> list[Side]:
    sides = []
    for side, names in enumerate(seats):
        keys = list(map(name_key, names))
        seen = tuple(sorted(map(shown, keys))), str(scores[side]) if scores else ""
        sides.append((seen, tuple(key for key in keys if shown(key) == _HIDDEN)))
    return sorted(sides, key=lambda side: side[0])


def _seen(sides: list[Side]) -> object:
    return tuple(seen for seen, _hidden in sides)
