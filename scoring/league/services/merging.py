"""Making one player of two, and taking that back. Each must be all or nothing, so is one transaction."""

from typing import TypedDict

from django.db.models import BigIntegerField, OuterRef, QuerySet, Subquery
from django.db.models.functions import Greatest, Least
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.queries.players import sides_of
from scoring.core.services.receipts import UndoneSince, is_repeat
from scoring.core.services.shown_values import Seen
from scoring.core.services.transactions import rewrite_history, writing
from scoring.league.services.players import keep_former_name, reload_player
from scoring.league.signals import merge_asked, replace_in_tournaments
from scoring.models import Change, FormerName, League, Pair, Player, PlayerAlias, Side
from scoring.party.services.queues import rename_in_queues
from scoring.party.services.seating import check_room_for_players

_SIDES_AT_ONCE = 900


class Belongings(TypedDict):
    """What was a merged player's, by id. It is stored, so keys are only ever added. It holds no name."""

    name: int  # The former name that theirs became.
    former_names: list[int]
    aliases: list[int]
    sides: list[int]
    seats_before: list[int]  # Changes whose seats had them, before and after.
    seats_after: list[int]
    tournaments: list[int]
    retired: bool


def merge_players(absorbed: Player, kept: Player, seen: Seen) -> None:
    league = kept.league
    with writing(league):
        if kept.aliases.filter(former_id=absorbed.pk).exists():
            return
        reload_player(absorbed)
        reload_player(kept)
        check_can_merge(absorbed, kept)
        if is_repeat(league, seen, {"merged": True}):
            raise UndoneSince
        logs = Change.objects.filter(party__league=league, after__has_key="seats")
        belongings = Belongings(
            former_names=list(absorbed.former_names.values_list("pk", flat=True)),
            name=keep_former_name(absorbed, kept).pk,
            aliases=list(absorbed.aliases.values_list("pk", flat=True)),
            sides=list(sides_of(absorbed).values_list("pk", flat=True)),
            seats_before=_reseat_in_logs(logs, "before", absorbed, kept),
            seats_after=_reseat_in_logs(logs, "after", absorbed, kept),
            tournaments=replace_in_tournaments(absorbed, kept),
            retired=absorbed.retired,
        )
        _reseat(sides_of(absorbed), absorbed, kept)
        rename_in_queues(league, absorbed.name, kept.name)
        absorbed.former_names.update(player=kept)
        absorbed.aliases.update(player=kept)
        source = Player.objects.values_list("source", flat=True).get(pk=absorbed.pk)
        kept.aliases.create(former_id=absorbed.pk, belongings=belongings, source_id=source)
        Player.objects.filter(pk=kept.pk).update(retired=kept.retired and absorbed.retired)
        absorbed.delete()
        rewrite_history(league)


def merges_to_take_back(kept: Player) -> list[tuple[int, str]]:
    """Each absorbed player's id and name. One whose name is forgotten, or is now in use, cannot return."""
    names = dict(kept.former_names.values_list("pk", "name"))
    merges = kept.aliases.filter(belongings__isnull=False).values_list("former_id", "belongings__name")
    return [(former_id, names[name]) for former_id, name in merges if name in names]


def take_back_merge(league: League, former_id: int) -> Player:
    """They get back what they had. Whatever was played since stays with the player who was kept."""
    with writing(league):
        if returned := league.players.filter(pk=former_id).first():
            return returned
        alias = PlayerAlias.objects.filter(player__league=league, former_id=former_id).first()
        if alias is None or former_id not in dict(merges_to_take_back(alias.player)):
            raise Refusal(_("This merge can no longer be taken back: the old name is forgotten or in use."))
        check_room_for_players(league.players.count() + 1)
        kept = alias.player
        had: Belongings = alias.belongings
        name = FormerName.objects.get(pk=had["name"])
        returned = league.players.create(
            pk=former_id, name=name.name, key=name.key, retired=had["retired"], source_id=alias.source_id
        )
        name.delete()
        alias.delete()
        kept.former_names.filter(pk__in=had["former_names"]).update(player=returned)
        kept.aliases.filter(pk__in=had["aliases"]).update(player=returned)
        for first in range(0, len(had["sides"]), _SIDES_AT_ONCE):
            _reseat(
                sides_of(kept).filter(pk__in=had["sides"][first : first + _SIDES_AT_ONCE]), kept, returned
            )
        _reseat_in_logs(Change.objects.filter(pk__in=had["seats_before"]), "before", kept, returned)
        _reseat_in_logs(Change.objects.filter(pk__in=had["seats_after"]), "after", kept, returned)
        replace_in_tournaments(kept, returned, only=had["tournaments"])
        rewrite_history(league)
        return returned


def can_merge(one: Player, other: Player) -> bool:
    try:
        check_can_merge(one, other)
    except Refusal:
        return False
    return True


def check_can_merge(one: Player, other: Player) -> None:
    if one == other:
        raise Refusal(_("Choose another player to merge with."))
    merge_asked.send(Player, one=one, other=other)
    if met := sides_of(one).filter(party__in=sides_of(other).values("party")).select_related("party").first():
        message = _("%(one)s and %(other)s sat in the same party on %(day)s, so they cannot be one person.")
        if met.party.deleted:
            message += " " + _("That party is deleted; change a seat in it to merge them.")
        raise Refusal(message % {"one": one.name, "other": other.name, "day": f"{met.party.day:%d.%m.%Y}"})


def _reseat(sides: QuerySet[Side], old: Player, new: Player) -> None:
    """In a few statements, however many partners there were: others wait for the whole merge."""
    pairs = Pair.objects.filter(pk__in=sides.values("pair"))
    partners = {pk for pair in pairs.values_list("first", "second") for pk in pair} - {old.pk, new.pk}
    Pair.objects.bulk_create(
        [
            Pair(league_id=new.league_id, first_id=min(pk, new.pk), second_id=max(pk, new.pk))
            for pk in partners
        ],
        ignore_conflicts=True,
    )
    for seat, other in (("first", "second"), ("second", "first")):
        new_pair = Pair.objects.filter(
            first=Least(OuterRef(other), new.pk, output_field=BigIntegerField()),
            second=Greatest(OuterRef(other), new.pk, output_field=BigIntegerField()),
        )
        sides.filter(**{seat: old}).update(**{seat: new}, pair=Subquery(new_pair.values("pk")))


def _reseat_in_logs(changes: QuerySet[Change], when: str, old: Player, new: Player) -> list[int]:
    """Returns the ids of those that had the old player."""
    found = []
    for change in changes.all():
        facts = getattr(change, when)
        if any(old.pk in side for side in facts["seats"]):
            facts["seats"] = [[new.pk if pk == old.pk else pk for pk in side] for side in facts["seats"]]
            change.save(update_fields=[when])
            found.append(change.pk)
    return found
