"""What a league tells and asks the features above it. Tournaments and hosting listen."""

from typing import NamedTuple, cast

from django.dispatch import Signal
from django.http import HttpRequest

from scoring.core.signals import ask
from scoring.models import Player

merge_asked = Signal()  # `one` and `other` may become one player, unless a listener refuses.
player_replaced = Signal()
address_wanted = Signal()


class ServerAddress(NamedTuple):
    origin: str  # As other phones must open it.
    is_unreachable: bool  # The server listens on loopback alone, with no proxy before it.


def replace_in_tournaments(old: Player, new: Player, only: list[int] | None = None) -> list[int]:
    """Returns the ids of those that had the old player. `only` has the ids to choose from."""
    return cast(list[int], ask(player_replaced, old=old, new=new, only=only))


def server_address(request: HttpRequest) -> ServerAddress:
    return cast(ServerAddress, ask(address_wanted, request=request))
