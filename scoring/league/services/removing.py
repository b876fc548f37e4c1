"""Removing a player whom nothing refers to, such as one who was added by a slip."""

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.queries.players import sides_of
from scoring.core.services.transactions import redraw_pages, writing
from scoring.models import Player


def why_not_removable(player: Player) -> str:
    sides = sides_of(player)
    if sides.filter(party__deleted=False).exists() or player.tournament_places.exists():
        return _("A player who is in a party or a tournament cannot be removed, only retired.")
    if sides.exists():
        return _("This player is in a deleted party. Change that seat, and they can be removed.")
    return ""


def check_removable(player: Player) -> None:
    if why := why_not_removable(player):
        raise Refusal(why)


def remove_player(player: Player) -> None:
    with writing(player.league):
        check_removable(player)
        Player.objects.filter(pk=player.pk).delete()
        redraw_pages(player.league)
