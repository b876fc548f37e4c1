"""Who is meant by each name in a file."""

from collections.abc import Container, Mapping
from itertools import chain
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import Seats, name_key
from scoring.core.wording.errors import quoted
from scoring.models import Player
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.seating import check_room_for_players
from scoring.tournament.services.importing import TournamentDraft
from scoring.transfer.drafts import LeagueDraft, PlayerDraft


class TakenFor(NamedTuple):
    """A name in the file that leads to a player of the league who is called otherwise."""

    name: str
    player: str
    is_refused: bool
    former_name: str = ""  # The name that links the two. Empty for a player who was made anonymous.


class People:
    def __init__(
        self,
        known: Mapping[str, Player],
        anonymous: Mapping[str, Player],
        file: LeagueDraft,
        apart: Container[str],
    ) -> None:
        """New players are unsaved. Of a name spelt several ways, the first spelling is kept.

        `known` and `anonymous` give the league's players by key. `apart` has the keys of the names that
        the user says are new players all the same.
        """
        self._known, self._anonymous, self._apart = known, anonymous, apart
        self._by_key = dict(known)
        self._spellings: dict[str, str] = {}
        self._listed: set[str] = set()
        self._met: set[str] = set()
        self.taken_for: list[TakenFor] = []
        for listed in file.players:
            self._listed.add(self._meet(listed).key)
        seated = (name for party in file.parties for side in party.seats for name in side)
        entered = (name for tournament in file.tournaments for name in tournament.names)
        for name in dict.fromkeys(chain(seated, entered)):
            self._meet(PlayerDraft(name))
            # Far more than a league can hold, even after the user has said who is who.
            check_room_for_players(len(self._spellings) // 20)
        self.newcomers = [each.name for each in self._players() if each.pk is None]

    def join(self, key: str, other: str) -> None:
        """The user says that the new name with this key is another name of that player."""
        player, kept = self._by_key.get(key), self._by_key.get(name_key(other))
        if player is None or player.pk:
            return
        if kept is None:
            raise Refusal(_("Neither the league nor the file has a player called %s.") % quoted(other))
        self._by_key = {each: kept if held is player else held for each, held in self._by_key.items()}

    def present_name(self, name: str) -> str:
        return self._by_key[name_key(name)].name

    def present_seats(self, seats: Seats) -> Seats:
        return tuple(tuple(map(self.present_name, side)) for side in seats)

    def is_in_file(self, name: str) -> bool:
        return name_key(name) in self._met

    def needed_for(
        self, parties: list[PartyDraft], tournaments: list[TournamentDraft]
    ) -> tuple[list[Player], list[tuple[str, str]]]:
        """The players to add, and the former names with their players' keys."""
        needed = self._listed | {name_key(name) for party in parties for side in party.seats for name in side}
        needed |= {name_key(name) for tournament in tournaments for name in tournament.names}
        players = [each for each in self._players() if each.pk or each.key in needed]
        check_room_for_players(len(players))
        former = [
            (name, player.key)
            for key, name in self._spellings.items()
            if (player := self._by_key[key]).key != key and (player.pk or player.key in needed)
        ]
        return [each for each in players if each.pk is None], former

    def _players(self) -> list[Player]:
        return [player for key, player in self._by_key.items() if player.key == key]

    def _meet(self, listed: PlayerDraft) -> Player:
        key = name_key(listed.name)
        if key in self._met:
            return self._by_key[key]
        player = self._find(listed) or Player(name=listed.name, key=key, retired=listed.retired)
        self._by_key[key] = player
        is_to_be_forgotten = player is self._anonymous.get(key)
        for name in (listed.name, *listed.former_names):
            each = name_key(name)
            if each == key or each not in self._known:
                self._met.add(each)
                self._by_key[each] = player
            if each not in self._known and not is_to_be_forgotten:
                self._spellings.setdefault(each, name)
        return player

    def _find(self, listed: PlayerDraft) -> Player | None:
        key = name_key(listed.name)
        link = next(
            (name for name in (listed.name, *listed.former_names) if name_key(name) in self._known), ""
        )
        player = self._known[name_key(link)] if link else self._anonymous.get(key)
        if player is None or player.key == key:
            return player
        self.taken_for.append(TakenFor(listed.name, player.name, key in self._apart, link))
        return None if key in self._apart else player
