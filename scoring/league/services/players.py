"""Adding, renaming, retiring, anonymising and removing players. History survives each."""

import re
from collections.abc import Container
from dataclasses import dataclass
from datetime import date
from itertools import count

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.core.queries.players import name_keys_in_use, players_by_key, sides_of
from scoring.core.services.receipts import UndoneSince, is_repeat, reconcile
from scoring.core.services.shown_values import Edit, Seen
from scoring.core.services.transactions import redraw_pages, writing
from scoring.models import FormerName, League, Player
from scoring.party.services.queues import rename_in_queues
from scoring.party.services.seating import seat_players


@dataclass
class NameTaken(Exception):
    by: Player


class Merged(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This player has just been merged with another."))


def add_player(league: League, name: str, seen: Seen) -> Player:
    with writing(league):
        known = players_by_key(league, [name])
        if is_repeat(league, seen, {"name": name}):
            if not known:
                raise UndoneSince
        elif known:
            raise Refusal(_("%s is in the league already.") % known[name_key(name)].name)
        else:
            seat_players(league, ((name,),))
        return players_by_key(league, [name])[name_key(name)]


def rename_player(player: Player, name: str, seen: Seen) -> Edit:
    league, key = player.league, name_key(name)
    with writing(league):
        reload_player(player)
        edit = reconcile(league, seen, {"name": name}, {"name": player.name})
        if edit.values == edit.stored:
            return edit
        holder = players_by_key(league, [name]).get(key, player)
        if holder != player:
            raise NameTaken(holder)
        if Player.with_staged.filter(league=league, key=key, staged=True).exists():
            raise Refusal(_("An import that is under way has this name. Try again when it ends."))
        if key != player.key:
            player.former_names.filter(key=key).delete()
            keep_former_name(player, player, league.today)
        _give_name(player, name)
    return edit


def retire_player(player: Player, *, retired: bool, seen: Seen) -> None:
    with writing(player.league):
        reload_player(player)
        if is_repeat(player.league, seen, {"retired": retired}) and player.retired != retired:
            raise UndoneSince
        Player.objects.filter(pk=player.pk).update(retired=retired)


def anonymise_player(player: Player, seen: Seen) -> None:
    league = player.league
    with writing(league):
        reload_player(player)
        if is_anonymous(player):
            return
        if is_repeat(league, seen, {"anonymous": True}):
            raise UndoneSince
        taken = name_keys_in_use(league)
        player.former_names.all().delete()
        _give_name(player, free_anonymous_name(taken))
        ids = [player.pk, *player.aliases.values_list("former_id", flat=True)]
        league.released_names.filter(holder__in=ids).delete()
        _note_anonymised(player, ids)


def free_anonymous_name(taken_keys: Container[str]) -> str:
    return next(name for name in map(_anonymous_name, count(1)) if name_key(name) not in taken_keys)


def is_anonymous(player: Player) -> bool:
    """Whether there is no name left to forget, in whichever language the player was made anonymous."""
    number = re.search("[0-9]+", player.name)
    if number is None or player.former_names.exists():
        return False
    for language, _title in settings.LANGUAGES:
        with translation.override(language):
            if player.name == _anonymous_name(int(number[0])):
                return True
    return False


def keep_former_name(named: Player, player: Player, renamed: date | None = None) -> FormerName:
    return FormerName.objects.create(
        league_id=player.league_id, player=player, name=named.name, key=named.key, renamed=renamed
    )


def reload_player(player: Player) -> None:
    try:
        player.refresh_from_db(fields=["name", "key", "retired"])
    except Player.DoesNotExist:
        raise Merged from None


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


def _note_anonymised(player: Player, ids: list[int]) -> None:
    """For a restore, whose backup may have the name, and those of the players who were merged in."""
    league = player.league
    league.refresh_from_db(fields=["anonymised"])
    league.anonymised += [[each, player.name] for each in ids]
    league.save(update_fields=["anonymised"])


def _anonymous_name(number: int) -> str:
    return _("Anonymous %d") % number


def _give_name(player: Player, name: str) -> None:
    former = player.name
    player.name, player.key = name, name_key(name)
    player.save(update_fields=["name", "key"])
    rename_in_queues(player.league, former, name)
    redraw_pages(player.league)  # The standings are kept by ids, and look names up for each page.
