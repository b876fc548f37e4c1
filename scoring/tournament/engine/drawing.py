"""Drawing a tournament, drawing it again, and going from stage to stage."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from scoring.tournament.engine.draws.knockout import first_knockout_stage
from scoring.tournament.engine.draws.mixer import mixer_stages
from scoring.tournament.engine.draws.round_robin import round_robin_stages
from scoring.tournament.engine.draws.swiss import swiss_stage
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.formats import ENTRANTS, Draw, Format, most_stages
from scoring.tournament.engine.groups import ENTRANTS_IN_GROUPS, dealt, with_groups
from scoring.tournament.engine.plan import Plan, draw_of, stage_of
from scoring.tournament.engine.progress import has_stage_to_draw, is_over, stage_to_call, wins_before
from scoring.tournament.engine.qualifying import has_swiss_stage_to_draw
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.standings import standings

# These are drawn as they go, so they take latecomers and have as many stages as the owner likes.
FLEXIBLE = (Format.SWISS, Format.MIXER)


def check_count(format: Format, count: int, *, in_groups: bool = False) -> None:
    allowed = ENTRANTS_IN_GROUPS if in_groups else ENTRANTS[format]
    if count not in allowed:
        why = Why.TOO_FEW if count < allowed[0] else Why.TOO_MANY
        raise Impossible(why, count=count, least=allowed[0], most=allowed[-1])


def check_stage_count(format: Format, count: int, stages: int, cycles: int = 1) -> None:
    most = most_stages(format, count) * cycles
    if not 1 <= stages <= most:
        raise Impossible(Why.STAGE_COUNT, count=count, most=most)


def check_entered_once(entrants: Sequence[Sequence[int]]) -> None:
    seen = set()
    for person in (person for entrant in entrants for person in entrant):
        if person in seen:
            raise Impossible(Why.ENTERED_TWICE, person=person)
        seen.add(person)


def first_draw(plan: Plan, random: Random, *, by_lot: bool) -> Plan:
    """Unless it is by lot, the entrants stand best seed first. The plan's groups are dealt anew."""
    check_count(plan.format, len(plan.entrants), in_groups=bool(plan.groups))
    check_entered_once(plan.entrants)
    if plan.format in FLEXIBLE:
        check_stage_count(plan.format, len(plan.entrants), plan.stage_count)
    return _drawn(plan, _by_lot(plan, random) if by_lot else list(range(len(plan.entrants))), random)


def can_draw_again(contest: Contest) -> bool:
    plan = contest.plan
    if plan.ended_early or plan.is_playoff_drawn:
        return False
    if plan.format is Format.MIXER:
        return len(contest.fixed_stages) < len(plan.stages)
    if plan.format is Format.SWISS and plan.stages:
        return not contest.has_begun(*plan.stages[-1])
    return contest.is_untouched


def draw_again(contest: Contest, random: Random) -> Plan:
    """By lot, whatever has not begun."""
    if not can_draw_again(contest):
        raise Impossible(Why.HAS_BEGUN)
    if contest.plan.format is Format.SWISS and len(contest.plan.stages) > 1:
        _check_decided(contest.before(len(contest.plan.stages) - 1))
        return redraw_what_has_not_begun(contest, random)
    if contest.plan.format is Format.MIXER:
        return _redraw_mixer(contest, random)
    return _drawn(contest.plan, _by_lot(contest.plan, random), random)


def redraw_what_has_not_begun(contest: Contest, random: Random) -> Plan:
    """For a Swiss or a mixer."""
    plan = contest.plan
    if plan.format is Format.MIXER:
        return _redraw_mixer(contest, random)
    if not plan.stages or plan.is_playoff_drawn or contest.has_begun(*plan.stages[-1]):
        return plan
    if len(plan.stages) == 1:
        return _drawn(plan, _as_seeded(plan), random)
    return _with_swiss_stage(contest.before(len(plan.stages) - 1), random)


def swap(contest: Contest, one: int, other: int) -> Plan:
    if not contest.is_untouched:
        raise Impossible(Why.HAS_BEGUN)
    return contest.plan.with_entrants_swapped(one, other)


def call_stage(contest: Contest, stage: int, random: Random) -> Plan:
    """Starts this stage, if it is the next. So a second tap starts no other."""
    plan = contest.plan
    if stage != stage_to_call(contest):
        return plan
    if plan.ended_early or is_over(contest):
        raise Impossible(Why.IS_OVER)
    if not plan.stages:
        plan = with_groups(plan, plan.groups) if plan.groups else _drawn(plan, _by_lot(plan, random), random)
    elif stage >= plan.knockout_from and plan.format is not Format.KNOCKOUT:
        if not has_stage_to_draw(contest):
            raise Impossible(Why.NO_STAGE_LEFT)
        if not has_swiss_stage_to_draw(plan):
            return plan  # The play-off's is drawn when the plan is advanced.
        _check_decided(contest)
        plan = _with_swiss_stage(contest, random)
    return replace(plan, called=1 if plan.format is Format.KNOCKOUT else stage + 1)


def can_recall_stage(contest: Contest) -> bool:
    plan = contest.plan
    called = plan.stages if plan.format is Format.KNOCKOUT else plan.stages[plan.called - 1 :]
    if not plan.called or plan.ended_early or plan.is_playoff_drawn:
        return False
    return not any(contest.has_begun(*stage) for stage in called)


def recall_stage(contest: Contest, stage: int) -> Plan:
    """Takes back the start of this stage, if it is the last that was started."""
    plan = contest.plan
    if stage != plan.called - 1:
        return plan
    if not can_recall_stage(contest):
        raise Impossible(Why.HAS_BEGUN)
    if plan.format is Format.SWISS and stage:
        return replace(plan, stages=plan.stages[:stage], called=stage, drawn_on=())
    return replace(plan, called=stage)


def stage_counts_allowed(contest: Contest) -> range:
    """It includes the present count, which leavers may have put past the format's most."""
    contest = contest.before(contest.plan.knockout_from)
    plan = contest.plan
    most = most_stages(plan.format, max(len(plan.active), ENTRANTS[plan.format][0]))
    return range(max(contest.fixed_stages, default=0) + 1, max(most, plan.stage_count, len(plan.stages)) + 1)


def with_stage_count(contest: Contest, count: int, random: Random) -> Plan:
    """Stages that are drawn already stay as they are, since they may be pinned up."""
    if contest.plan.is_playoff_drawn and count == contest.plan.stage_count:
        return contest.plan
    if not contest.knockout.is_untouched:
        raise Impossible(Why.PLAYOFF_BEGUN)
    plan, allowed = contest.plan.without_playoff_draw(), stage_counts_allowed(contest)
    if count < allowed[0]:
        raise Impossible(Why.STAGES_BEGUN, least=allowed[0])
    if count > allowed[-1]:
        raise Impossible(Why.STAGE_COUNT, count=len(plan.active), most=allowed[-1])
    stages = plan.stages[:count]
    if plan.format is Format.MIXER and count > len(stages) and _has_a_table(plan):
        more = mixer_stages(plan.active, count - len(stages), list(map(draw_of, stages)), random)
        stages += tuple(map(stage_of, more))
    drawn_on = plan.drawn_on if count >= len(plan.stages) else ()
    return replace(plan, stages=stages, stage_count=count, called=min(plan.called, count), drawn_on=drawn_on)


def _by_lot(plan: Plan, random: Random) -> list[int]:
    entrants = plan.active if plan.format in FLEXIBLE else list(range(len(plan.entrants)))
    random.shuffle(entrants)
    return entrants


def _as_seeded(plan: Plan) -> list[int]:
    """Those who take part now, in the order from which a Swiss's first stage was drawn. Newcomers go last."""
    meetings = [fixture.sides for fixture in plan.stages[0] if not fixture.is_bye]
    seeds = [meeting[side][0] for side in (0, 1) for meeting in meetings]
    return sorted(plan.active, key=lambda entrant: seeds.index(entrant) if entrant in seeds else len(seeds))


def _drawn(plan: Plan, entrants: list[int], random: Random) -> Plan:
    """`entrants` stand best seed first."""
    draws: list[Draw]
    match plan.format:
        case Format.ROUND_ROBIN if plan.groups:
            return with_groups(plan, dealt(entrants, len(plan.groups)))
        case Format.ROUND_ROBIN:
            draws = round_robin_stages(entrants, plan.cycles)
        case Format.KNOCKOUT:
            draws = [first_knockout_stage(entrants)]
        case Format.SWISS:
            draws = [swiss_stage(entrants, dict.fromkeys(entrants, 0), [], random)] if entrants[1:] else []
        case Format.MIXER:
            draws = mixer_stages(entrants, plan.stage_count, [], random) if _has_a_table(plan) else []
    return _with_latecomers_playing(
        replace(plan, stages=tuple(map(stage_of, draws)), called=min(plan.called, len(draws)))
    )


def _with_latecomers_playing(plan: Plan) -> Plan:
    """For a draw from the first stage, where nothing else shows that they came late."""
    for latecomer in (each for each in plan.latecomers if plan.stages and each in plan.active):
        fixtures = (fixture for fixture in plan.stages[0] if not fixture.is_bye)
        playing = [each for fixture in fixtures for side in fixture.sides for each in side]
        on_time = [each for each in playing if each not in plan.latecomers]
        if on_time and latecomer not in playing:
            plan = plan.with_entrants_swapped(latecomer, on_time[-1])
    return plan


def _with_swiss_stage(contest: Contest, random: Random) -> Plan:
    plan = contest.plan
    rows = [row for row in standings(contest) if row.entrant not in plan.withdrawn]
    if len(rows) < 2:
        return replace(plan, called=min(plan.called, len(plan.stages)), drawn_on=())
    wins = {row.entrant: row.won for row in rows}
    draw = swiss_stage(list(wins), wins, list(map(draw_of, plan.stages)), random)
    drawn_on = wins_before(contest, len(plan.stages))
    return replace(plan, stages=(*plan.stages, stage_of(draw)), drawn_on=drawn_on)


def _redraw_mixer(contest: Contest, random: Random) -> Plan:
    plan = contest.plan
    fixed = {number: plan.stages[number] for number in contest.fixed_stages}
    if not _has_a_table(plan):
        return replace(plan, stages=tuple(fixed.values()), called=min(plan.called, len(fixed)))
    count = max(plan.stage_count, len(plan.stages))
    if count == len(fixed):
        return plan
    earlier = list(map(draw_of, fixed.values()))
    # Where leavers force repeats on a fresh draw they come last, so that an early end is spared them.
    most = most_stages(plan.format, len(plan.active))
    sound = [] if fixed else mixer_stages(plan.active, min(count, most), [], random)
    left = count - len(fixed) - len(sound)
    fresh = iter(sound + (mixer_stages(plan.active, left, earlier + sound, random) if left else []))
    plan = replace(plan, stages=tuple(fixed.get(number) or stage_of(next(fresh)) for number in range(count)))
    return plan if fixed else _with_latecomers_playing(plan)


def _has_a_table(plan: Plan) -> bool:
    return len(plan.active) >= ENTRANTS[Format.MIXER][0]


def _check_decided(contest: Contest) -> None:
    for spot, fixture in contest.plan.fixtures():
        if contest.is_open(fixture):
            raise Impossible(Why.STAGE_UNDECIDED, stage=spot.stage + 1)
