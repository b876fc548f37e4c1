from django.http import HttpRequest

from scoring.core.heavy_work import Rank, leave_to_worker
from scoring.core.views.access import is_host
from scoring.core.views.rate_limits import client_address
from scoring.models import Import, League

_FEW_PARTIES = 500


def whose_without_link(request: HttpRequest) -> tuple[str, Rank]:
    """Whose work it is when no league's link is needed, as for importing a new league."""
    if is_host(request):
        return "host", Rank.OWNER
    return client_address(request), Rank.STRANGER


def leave_long_league_to_worker(league: League) -> None:
    """For work on all of a league's parties. An import may be adding many, so the work waits behind it."""
    is_long = league.parties.all()[_FEW_PARTIES:].exists()
    if is_long or league.imports.filter(state=Import.State.RUNNING).exists():
        leave_to_worker(league.slug)
