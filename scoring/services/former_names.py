"""Setting a former name free, so that somebody else can have it."""

from scoring.models import League
from scoring.names import name_key
from scoring.services.transactions import redraw_pages, writing


def release_name(league: League, name: str, holder: int) -> None:
    """It names the player who held it, so a late repeat does not take it from its next holder."""
    with writing(league):
        released, _by_model = league.former_names.filter(key=name_key(name), player=holder).delete()
        if released:
            redraw_pages(league)
