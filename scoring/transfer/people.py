"""Who is meant by each name in a file."""

from collections.abc import Mapping
from itertools import chain

from django.utils.translation import gettext as _

from scoring.models import League, Player
from scoring.names import name_key, sort_key
from scoring.queries.players import players_by_key
from scoring.refusal import Refusal
from scoring.services.party_draft import PartyDraft
from scoring.services.seating import check_room_for_players
from scoring.services.tournaments.importing import TournamentDraft
from scoring.transfer.drafts import LeagueDraft
from scoring.wording.errors import quoted


class People:
    def __init__(self, league: League, file: LeagueDraft, same_as: Mapping[str, str]) -> None:
        """New players are unsaved. Of a name spelt several ways, the first spelling is kept."""
        self._by_key = players_by_key(league) if league.pk else {}
        self._spellings: dict[str, str] = {}
        self._listed: set[str] = set()
        for listed in file.players:
            names = (listed.name, *listed.former_names)
            known = next(filter(None, (self._by_key.get(name_key(name)) for name in names)), None)
            player = known or Player(name=listed.name, key=name_key(listed.name), retired=listed.retired)
            for name in names:
                self._meet(name, player)
            self._listed.add(player.key)
        seated = (name for party in file.parties for side in party.seats for name in side)
        entered = (name for tournament in file.tournaments for name in tournament.names)
        for name in dict.fromkeys(chain(seated, entered)):
            self._meet(name, Player(name=name, key=name_key(name)))
            # Far more than a league can hold, even after the user has said who is who.
            check_room_for_players(len(self._spellings) // 20)
        self.newcomers = sorted((each.name for each in self._players() if each.pk is None), key=sort_key)
        for key, other in same_as.items():
            self._join(key, other)

    def present_name(self, name: str) -> str:
        return self._by_key[name_key(name)].name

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

    def _meet(self, name: str, player: Player) -> None:
        key = name_key(name)
        if key not in self._by_key:
            self._by_key[key], self._spellings[key] = player, name

    def _join(self, key: str, other: str) -> None:
        player, kept = self._by_key.get(key), self._by_key.get(name_key(other))
        if player is None or player.pk:
            return
        if kept is None:
            raise Refusal(_("Neither the league nor the file has a player called %s.") % quoted(other))
        self._by_key = {each: kept if held is player else held for each, held in self._by_key.items()}
