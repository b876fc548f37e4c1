"""What merging two players does to tournaments. Call these inside `writing`."""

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


def replace_player(old: Player, new: Player, only: list[int] | None) -> list[int]:
    """Returns their ids. Their last changes can no longer be taken back, since those name the old player."""
    tournaments, ids = Tournament.with_staged.filter(members__player=old), []
    for tournament in tournaments if only is None else tournaments.filter(pk__in=only):
        plan = plan_from_json(tournament.plan).with_people(
            lambda person: new.pk if person == old.pk else person
        )
        store_plan(tournament, plan, as_it_stands=True)
        ids.append(tournament.pk)
    Tournament.with_staged.filter(pk__in=ids).update(former_plan=None, last_change="")
    return ids
