"""What merging two players does to tournaments. Call these inside `writing`."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.models import Player, Tournament
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.services.storing import store_plan


def check_never_entered_together(one: Player, other: Player) -> None:
    shared = Tournament.with_staged.filter(members__player=one).filter(members__player=other)
    for name in shared.values_list("name", flat=True)[:1]:
        message = _(
            "%(one)s and %(other)s are both in the tournament “%(name)s”, so they cannot be one person."
        )
        raise Refusal(message % {"one": one.name, "other": other.name, "name": name})


def tournaments_with(player: Player) -> QuerySet[Tournament]:
    return Tournament.with_staged.filter(members__player=player)


def replace_player(tournaments: QuerySet[Tournament], old: int, new: int) -> list[int]:
    """Returns their ids. Their last changes can no longer be taken back, since those name the old player."""
    ids = []
    for tournament in tournaments:
        plan = plan_from_json(tournament.plan).with_people(lambda person: new if person == old else person)
        store_plan(tournament, plan, as_it_stands=True)
        ids.append(tournament.pk)
    Tournament.with_staged.filter(pk__in=ids).update(former_plan=None, last_change="")
    return ids
