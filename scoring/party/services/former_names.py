"""Setting a former name free, so that somebody else can have it."""

from itertools import count

from scoring import limits
from scoring.core.names import name_key
from scoring.core.queries.players import name_keys_in_use
from scoring.core.services.transactions import redraw_pages, writing
from scoring.models import League, PlayerAlias


def release_name(league: League, name: str, holder: int) -> None:
    """It names the player who held it, so a late repeat does not take it from its next holder."""
    with writing(league):
        released, _by_model = league.former_names.filter(key=name_key(name), player=holder).delete()
        if released:
            league.released_names.create(key=name_key(name), holder=holder, day=league.today)
            redraw_pages(league)


def free_name_for_newcomer(league: League, name: str, holder: int) -> None:
    """Taking a merge back needs the absorbed player's name, so that one stays, with a number."""
    with writing(league):
        former = league.former_names.filter(key=name_key(name), player=holder).first()
        merge = former and PlayerAlias.objects.filter(player=holder, belongings__name=former.pk).first()
        if former and merge:
            league.released_names.create(key=former.key, holder=merge.former_id, day=league.today)
            former.name = _with_free_number(league, former.name)
            former.key = name_key(former.name)
            former.save(update_fields=["name", "key"])
            redraw_pages(league)
        elif former:
            release_name(league, name, holder)


def _with_free_number(league: League, name: str) -> str:
    taken = name_keys_in_use(league)
    endings = (f" ({number})" for number in count(2))
    numbered = (name[: limits.NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in numbered if name_key(each) not in taken)
