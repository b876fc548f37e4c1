from scoring.models.attempt import Attempt
from scoring.models.change import Change
from scoring.models.imports import Import
from scoring.models.league import AbsentLeague, FormerKey, League, Season
from scoring.models.party import Party, PartyAlias, Side
from scoring.models.player import FormerName, Pair, Player, PlayerAlias, ReleasedName
from scoring.models.receipt import Receipt
from scoring.models.round import Hand, Round
from scoring.models.tournament import Tournament, TournamentParty, TournamentPlayer

__all__ = [
    "AbsentLeague",
    "Attempt",
    "Change",
    "FormerKey",
    "FormerName",
    "Hand",
    "Import",
    "League",
    "Pair",
    "Party",
    "PartyAlias",
    "Player",
    "PlayerAlias",
    "Receipt",
    "ReleasedName",
    "Round",
    "Season",
    "Side",
    "Tournament",
    "TournamentParty",
    "TournamentPlayer",
]
