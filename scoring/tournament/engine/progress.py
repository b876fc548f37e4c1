"""How far a tournament has got, and who has won it."""

from scoring.tournament.engine.advancing import advanced
from scoring.tournament.engine.bracket import columns, contradicted
from scoring.tournament.engine.formats import ENTRANTS, Format
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.standings import knocked_out, standings


def stages_planned(plan: Plan) -> int:
    if plan.format is Format.KNOCKOUT:
        return len(columns(plan))
    return max(len(plan.stages), plan.stage_count) if plan.format is Format.SWISS else len(plan.stages)


def present_stage(contest: Contest) -> int:
    """The last that was started. In a knock-out, the earliest that is still being played."""
    plan = contest.plan
    if plan.format is not Format.KNOCKOUT:
        return max(min(plan.called, len(plan.stages)) - 1, 0)
    playing = (spot.stage for spot, fixture in plan.fixtures() if contest.is_open(fixture))
    return next(playing, max(len(plan.stages) - 1, 0))


def open_spots(contest: Contest) -> list[Spot]:
    """The fixtures that are being played or may be started."""
    plan = contest.plan
    if plan.ended_early:
        return [spot for spot, fixture in plan.fixtures() if contest.is_in_play(fixture)]
    return [spot for spot, each in plan.fixtures() if plan.is_called(spot.stage) and contest.is_open(each)]


def has_stage_to_draw(contest: Contest) -> bool:
    plan = contest.plan
    if not plan.stages:
        return len(plan.active) >= ENTRANTS[plan.format][0]
    if plan.format is Format.SWISS:
        return len(plan.stages) < plan.stage_count and len(plan.active) > 1
    if plan.format is Format.KNOCKOUT:  # An imported one may stop short of what its results give.
        return sum(map(len, advanced(contest).stages)) > sum(map(len, plan.stages))
    return False


def is_over(contest: Contest) -> bool:
    """An early end waits for the parties in play, so that no winner is named and then changed."""
    plan = contest.plan
    if plan.ended_early:
        return not open_spots(contest)
    if any(contest.is_open(fixture) for _spot, fixture in plan.fixtures()) or disputes(contest):
        return False
    return not has_stage_to_draw(contest)


def disputes(contest: Contest) -> list[Spot]:
    """Changed results that wait for the owner's choice."""
    return [spot for spot in contradicted(contest) if not contest.plan.at(spot).overruled]


def champions(contest: Contest) -> list[int]:
    """The best placed who have played a party, once nothing that is left to play can change that."""
    is_knockout, is_done = contest.plan.format is Format.KNOCKOUT, is_over(contest)
    # A knock-out needs its final decided, even if it was ended, and need not wait for third place.
    may_be_won = len(knocked_out(contest)) == len(contest.plan.entrants) - 1 if is_knockout else is_done
    if not may_be_won:
        return []
    rows = standings(contest)
    if not is_done and (disputes(contest) or not rows[0].has_played_a_party):
        return []
    played = [row for row in rows if row.has_played_a_party]
    return [row.entrant for row in played if row.place == played[0].place]


def is_draw_outdated(contest: Contest) -> bool:
    """Whether a Swiss stage that has not begun was drawn from results or entrants that have changed since."""
    plan = contest.plan
    if plan.format is not Format.SWISS or plan.ended_early or not plan.stages:
        return False
    if contest.has_begun(*plan.stages[-1]):
        return False
    if {entrant for fixture in plan.stages[-1] for entrant in fixture.entrants} != set(plan.active):
        return True
    return bool(plan.drawn_on) and wins_before(contest, len(plan.stages) - 1) != plan.drawn_on


def wins_before(contest: Contest, stage: int) -> tuple[int, ...]:
    return tuple(row.won for row in sorted(standings(contest.before(stage)), key=lambda row: row.entrant))
