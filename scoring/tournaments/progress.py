"""How far a tournament has got, and who has won it."""

from scoring.tournaments.bracket import columns, contradicted
from scoring.tournaments.formats import ENTRANTS, Format
from scoring.tournaments.plan import Plan, Spot
from scoring.tournaments.results import Contest
from scoring.tournaments.settling import settled
from scoring.tournaments.standings import knocked_out, standings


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
        return sum(map(len, settled(contest).stages)) > sum(map(len, plan.stages))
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
    """Nobody until it is over, nor in a knock-out that was ended with several still in it."""
    if not is_over(contest):
        return []
    first = [row for row in standings(contest) if row.place == 1]
    if contest.plan.format is Format.KNOCKOUT:
        is_won = len(first) == 1 and first[0].entrant not in knocked_out(contest)
        return [first[0].entrant] if is_won else []
    return [row.entrant for row in first if row.won]


def is_draw_outdated(contest: Contest) -> bool:
    """Whether a Swiss stage that has not begun was drawn from results that have changed since."""
    plan = contest.plan
    if len(plan.stages) < 2 or not plan.drawn_on or contest.has_begun(*plan.stages[-1]):
        return False
    return wins_before(contest, len(plan.stages) - 1) != plan.drawn_on


def wins_before(contest: Contest, stage: int) -> tuple[int, ...]:
    return tuple(row.won for row in sorted(standings(contest.before(stage)), key=lambda row: row.entrant))
