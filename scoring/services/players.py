"""Adding, renaming, merging, retiring and anonymising players. History survives each."""

from dataclasses import dataclass
from itertools import count

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from scoring.models import Change, FormerName, League, Pair, Player, Side
from scoring.names import name_key
from scoring.queries.players import players_by_key
from scoring.refusal import Refusal
from scoring.services.seating import pair_of, seat_players
from scoring.services.transactions import rewrite_history, writing


@dataclass
class NameTaken(Exception):
    by: Player


def add_player(league: League, name: str) -> None:
    with writing(league):
        if known := players_by_key(league, [name]):
            raise Refusal(_("%s is in the league already.") % known[name_key(name)].name)
        seat_players(league, ((name,),))


def rename_player(player: Player, name: str) -> None:
    league, key = player.league, name_key(name)
    with writing(league):
        _reload(player)
        holder = players_by_key(league, [name]).get(key, player)
        if holder != player:
            raise NameTaken(holder)
        if Player.with_staged.filter(league=league, key=key, staged=True).exists():
            raise Refusal(_("An import that is under way has this name. Try again when it ends."))
        if key != player.key:
            player.former_names.filter(key=key).delete()
            _keep_former_name(player, player)
        player.name, player.key = name, key
        player.save()
        rewrite_history(league)


def retire_player(player: Player, *, retired: bool) -> None:
    with writing(player.league):
        Player.objects.filter(pk=player.pk).update(retired=retired)


def anonymise_player(player: Player) -> None:
    league = player.league
    with writing(league):
        _reload(player)
        taken = {
            *players_by_key(league),
            *Player.with_staged.filter(league=league).values_list("key", flat=True),
        }
        name = next(name for number in count(1) if name_key(name := _("Anonymous %d") % number) not in taken)
        player.former_names.all().delete()
        player.name, player.key = name, name_key(name)
        player.save()
        rewrite_history(league)


def merge_players(absorbed: Player, kept: Player) -> None:
    league = kept.league
    with writing(league):
        _reload(absorbed)
        _reload(kept)
        _check_never_met(absorbed, kept)
        for pair in Pair.objects.filter(Q(first=absorbed) | Q(second=absorbed)):
            partner = pair.first_id + pair.second_id - absorbed.pk
            if partner != kept.pk:
                Side.objects.filter(pair=pair).update(pair=pair_of(league, [partner, kept.pk]))
        Side.objects.filter(first=absorbed).update(first=kept)
        Side.objects.filter(second=absorbed).update(second=kept)
        _reseat_in_change_logs(absorbed, kept)
        absorbed.former_names.update(player=kept)
        _keep_former_name(absorbed, kept)
        Player.objects.filter(pk=kept.pk).update(retired=kept.retired and absorbed.retired)
        absorbed.delete()
        rewrite_history(league)


def _sides_of(player: Player) -> QuerySet[Side]:
    return Side.objects.filter(Q(first=player) | Q(second=player))


def _check_never_met(one: Player, other: Player) -> None:
    if one == other:
        raise Refusal(_("Choose another player to merge with."))
    if (
        met := _sides_of(one)
        .filter(party__in=_sides_of(other).values("party"))
        .select_related("party")
        .first()
    ):
        message = _("%(one)s and %(other)s sat in the same party on %(day)s, so they cannot be one person.")
        if met.party.deleted:
            message += " " + _("That party is deleted; change a seat in it to merge them.")
        raise Refusal(message % {"one": one.name, "other": other.name, "day": f"{met.party.day:%d.%m.%Y}"})


def _reseat_in_change_logs(absorbed: Player, kept: Player) -> None:
    for change in Change.objects.filter(party__league=kept.league_id, after__has_key="seats"):
        for facts in (change.before, change.after):
            facts["seats"] = [
                [kept.pk if pk == absorbed.pk else pk for pk in side] for side in facts["seats"]
            ]
        change.save()


def _keep_former_name(named: Player, player: Player) -> None:
    FormerName.objects.create(league_id=player.league_id, player=player, name=named.name, key=named.key)


def _reload(player: Player) -> None:
    try:
        player.refresh_from_db(fields=["name", "key", "retired"])
    except Player.DoesNotExist:
        raise Refusal(_("This player has just been merged with another.")) from None
