"""Adding, renaming, merging, retiring and anonymising players. History survives each."""

import re
from dataclasses import dataclass
from itertools import count

from django.conf import settings
from django.db.models import BigIntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Greatest, Least
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.models import Change, FormerName, League, Pair, Player, Side
from scoring.names import name_key
from scoring.queries.players import players_by_key
from scoring.refusal import Refusal
from scoring.services.queues import rename_in_queues
from scoring.services.receipts import UndoneSince, is_repeat, reconcile
from scoring.services.seating import seat_players
from scoring.services.seen import Edit, Seen
from scoring.services.tournaments.merging import (
    check_never_entered_together,
    replace_player,
    tournaments_with,
)
from scoring.services.transactions import redraw_pages, rewrite_history, writing


@dataclass
class NameTaken(Exception):
    by: Player


class Merged(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This player has just been merged with another."))


def add_player(league: League, name: str, seen: Seen | None = None) -> None:
    with writing(league):
        known = players_by_key(league, [name])
        if is_repeat(league, seen, {"name": name}):
            if not known:
                raise UndoneSince
        elif known:
            raise Refusal(_("%s is in the league already.") % known[name_key(name)].name)
        else:
            seat_players(league, ((name,),))


def rename_player(player: Player, name: str, seen: Seen | None = None) -> Edit:
    league, key = player.league, name_key(name)
    with writing(league):
        _reload(player)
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
            _keep_former_name(player, player)
        _give_name(player, name)
    return edit


def retire_player(player: Player, *, retired: bool, seen: Seen | None = None) -> None:
    with writing(player.league):
        _reload(player)
        if is_repeat(player.league, seen, {"retired": retired}) and player.retired != retired:
            raise UndoneSince
        Player.objects.filter(pk=player.pk).update(retired=retired)


def anonymise_player(player: Player, seen: Seen | None = None) -> None:
    league = player.league
    with writing(league):
        _reload(player)
        if is_anonymous(player):
            return
        if is_repeat(league, seen, {"anonymous": True}):
            raise UndoneSince
        taken = {
            *players_by_key(league),
            *Player.with_staged.filter(league=league).values_list("key", flat=True),
        }
        player.former_names.all().delete()
        _give_name(
            player, next(name for name in map(_anonymous_name, count(1)) if name_key(name) not in taken)
        )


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


def merge_players(absorbed: Player, kept: Player) -> None:
    league = kept.league
    with writing(league):
        if kept.aliases.filter(former_id=absorbed.pk).exists():
            return
        _reload(absorbed)
        _reload(kept)
        _check_never_met(absorbed, kept)
        _reseat(absorbed, kept)
        replace_player(tournaments_with(absorbed), absorbed.pk, kept.pk)
        _reseat_in_change_logs(absorbed, kept)
        rename_in_queues(league, absorbed.name, kept.name)
        absorbed.former_names.update(player=kept)
        _keep_former_name(absorbed, kept)
        absorbed.aliases.update(player=kept)
        kept.aliases.create(former_id=absorbed.pk)
        Player.objects.filter(pk=kept.pk).update(retired=kept.retired and absorbed.retired)
        absorbed.delete()
        rewrite_history(league)


def _anonymous_name(number: int) -> str:
    return _("Anonymous %d") % number


def _give_name(player: Player, name: str) -> None:
    former = player.name
    player.name, player.key = name, name_key(name)
    player.save(update_fields=["name", "key"])
    rename_in_queues(player.league, former, name)
    redraw_pages(player.league)  # The standings are kept by ids, and look names up for each page.


def _sides_of(player: Player) -> QuerySet[Side]:
    return Side.objects.filter(Q(first=player) | Q(second=player))


def _check_never_met(one: Player, other: Player) -> None:
    if one == other:
        raise Refusal(_("Choose another player to merge with."))
    check_never_entered_together(one, other)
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


def _reseat(absorbed: Player, kept: Player) -> None:
    """In a few statements, however many partners there were: others wait for the whole merge."""
    pairs = Pair.objects.filter(Q(first=absorbed) | Q(second=absorbed))
    partners = {pk for pair in pairs.values_list("first", "second") for pk in pair} - {absorbed.pk, kept.pk}
    Pair.objects.bulk_create(
        [
            Pair(league_id=kept.league_id, first_id=min(pk, kept.pk), second_id=max(pk, kept.pk))
            for pk in partners
        ],
        ignore_conflicts=True,
    )
    for seat, other in (("first", "second"), ("second", "first")):
        new_pair = Pair.objects.filter(
            first=Least(OuterRef(other), kept.pk, output_field=BigIntegerField()),
            second=Greatest(OuterRef(other), kept.pk, output_field=BigIntegerField()),
        )
        Side.objects.filter(**{seat: absorbed}).update(**{seat: kept}, pair=Subquery(new_pair.values("pk")))


def _reseat_in_change_logs(absorbed: Player, kept: Player) -> None:
    for change in Change.objects.filter(party__league=kept.league_id, after__has_key="seats"):
        if not any(absorbed.pk in side for side in change.before["seats"] + change.after["seats"]):
            continue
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
        raise Merged from None
