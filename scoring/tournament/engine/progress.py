"""How far a tournament has got, and who has won it."""

from scoring.tournament.engine.advancing import advanced
from scoring.tournament.engine.bracket import columns, contradicted, in_bracket, knocked_out
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.playoff import is_playoff_disputed
from scoring.tournament.engine.qualifying import has_swiss_stage_to_draw, open_cut
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.standings import playoff_counts, standings


def stages_before_knockout(plan: Plan) -> int:
    """Drawn or not."""
    is_drawn_as_it_goes = plan.format is Format.SWISS and not plan.is_playoff_drawn
    return max(plan.knockout_from, plan.stage_count if is_drawn_as_it_goes else 0)


def stages_planned(plan: Plan) -> int:
    if plan.playoff and not plan.is_playoff_drawn:
        going_on = max(min(plan.playoff.size, len(plan.active)), 1)
        return stages_before_knockout(plan) + most_stages(Format.KNOCKOUT, going_on)
    return stages_before_knockout(plan) + len(columns(plan))


def present_stage(contest: Contest) -> int:
    """The last that was started, or by the calendar tonight's or the next evening's.

    In a knock-out or a play-off, the earliest that is still being played.
    """
    plan, stages = contest.plan, range(len(contest.plan.stages))
    if plan.knockout.stages:
        playing = (
            each for each in stages[plan.knockout_from :] if any(map(contest.is_open, plan.stages[each]))
        )
        return next(playing, stages[-1])
    last = max(filter(contest.is_started, stages), default=0)
    coming = [day for day in plan.days[: len(stages)] if day and day >= contest.today]
    if not (coming and plan.day_of(last)):
        return last
    evening = [stage for stage in stages if plan.day_of(stage) == min(coming)]
    return next((stage for stage in evening if has_play_left(contest, stage)), evening[-1])


def has_play_left(contest: Contest, stage: int) -> bool:
    """On its own day. One that is not drawn yet has."""
    stages = contest.plan.stages
    return stage >= len(stages) or any(contest.is_open(each) and not each.day for each in stages[stage])


def stage_to_call(contest: Contest) -> int:
    """The one after all that the owner or the calendar has started."""
    started = (stage + 1 for stage in range(contest.plan.knockout_from) if contest.is_started(stage))
    return max([contest.plan.called, *started])


def open_spots(contest: Contest) -> list[Spot]:
    """The fixtures that are being played or may be started."""
    plan = contest.plan
    if plan.ended_early:
        return [spot for spot, fixture in plan.fixtures() if contest.is_in_play(fixture)]
    return [spot for spot, fixture in plan.fixtures() if contest.is_open(fixture) and contest.is_due(spot)]


def has_stage_to_draw(contest: Contest) -> bool:
    plan = contest.plan
    if not plan.stages:
        return len(plan.active) >= ENTRANTS[plan.format][0]
    if has_swiss_stage_to_draw(plan):
        return True
    if plan.format is Format.KNOCKOUT or plan.playoff:  # A file may stop short of what its results give.
        return sum(map(len, advanced(contest).stages)) > sum(map(len, plan.stages))
    return False


def is_over(contest: Contest) -> bool:
    """An early end waits for the parties in play, so that no winner is named and then changed."""
    plan = contest.plan
    if plan.ended_early:
        return not open_spots(contest)
    if any(contest.is_open(fixture) for _spot, fixture in plan.fixtures()):
        return False
    return not (is_disputed(contest) or open_cut(contest) or has_stage_to_draw(contest))


def is_disputed(contest: Contest) -> bool:
    return bool(disputes(contest)) or is_playoff_disputed(contest)


def disputes(contest: Contest) -> list[Spot]:
    """Changed results that wait for the owner's choice."""
    return [spot for spot in contradicted(contest) if not contest.plan.at(spot).overruled]


def champions(contest: Contest) -> list[int]:
    """The best placed who have played a party, once nothing that is left to play can change that."""
    plan, is_done = contest.plan, is_over(contest)
    ends_in_final = plan.format is Format.KNOCKOUT or playoff_counts(contest)
    # A final must be decided, even if the tournament was ended, and need not wait for third place.
    may_be_won = len(knocked_out(contest)) == len(in_bracket(plan)) - 1 if ends_in_final else is_done
    if not may_be_won:
        return []
    rows = standings(contest)
    if not is_done and (is_disputed(contest) or not rows[0].has_played_a_party):
        return []
    played = [row for row in rows if row.has_played_a_party]
    return [row.entrant for row in played if row.place == played[0].place]


def is_draw_outdated(contest: Contest) -> bool:
    """Whether a Swiss stage that has not begun was drawn from results or entrants that have changed since."""
    plan = contest.plan
    if plan.format is not Format.SWISS or plan.ended_early or not plan.stages or plan.is_playoff_drawn:
        return False
    if contest.has_begun(*plan.stages[-1]):
        return False
    if {entrant for fixture in plan.stages[-1] for entrant in fixture.entrants} != set(plan.active):
        return True
    return bool(plan.drawn_on) and wins_before(contest, len(plan.stages) - 1) != plan.drawn_on


def wins_before(contest: Contest, stage: int) -> tuple[int, ...]:
    return tuple(row.won for row in sorted(standings(contest.before(stage)), key=lambda row: row.entrant))
