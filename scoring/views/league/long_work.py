from scoring.heavy_work import leave_to_worker
from scoring.models import Import, League

_FEW_PARTIES = 500


def leave_long_league_to_worker(league: League) -> None:
    """For work on all of a league's parties. An import may be adding many, so the work waits behind it."""
    is_long = league.parties.all()[_FEW_PARTIES:].exists()
    if is_long or league.imports.filter(state=Import.State.RUNNING).exists():
        leave_to_worker(league.slug)
