"""Whole tournaments played at random, with all that can happen on the way."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from random import Random

from scoring.tournament.engine import (
    calendar,
    drawing,
    entrants,
    groups,
    playoff,
    progress,
    qualifying,
    rulings,
)
from scoring.tournament.engine.errors import Impossible
from scoring.tournament.engine.formats import ENTRANTS, Format
from scoring.tournament.engine.plan import PlayOff, Spot
from tests.tournament.engine.played import (
    after,
    come_late,
    correct,
    delete,
    drawn,
    next_stage,
    on,
    play,
    play_stage,
    playing_in,
    reseat,
)

MISHAPS = ["withdraw", "bring back", "latecomer", "remove", "correct", "delete", "rule", "redraw", "undo"]
MISHAPS += ["hurry", "start anyway", "substitute", "reseat", "end"]
MISHAPS += ["withdraw"] * 2  # Most faults follow one, so even a short run must meet it.
OF_PLAYOFFS = ["change play-off", "third place", "regroup", "stage count", "correct", "correct"]
OF_CALENDARS = ["move", "move", "next day", "next day", "change day", "from paper"]
MOST_STEPS = 1500
FIRST_DAY = date(2026, 5, 4)
KINDS = {
    **{format.value: (format, {}) for format in Format},
    **{f"{format} by the calendar": (format, {"dated": True}) for format in Format},
    "groups": (Format.ROUND_ROBIN, {"in_groups": True}),
    "round robin and play-off": (Format.ROUND_ROBIN, {"with_playoff": True}),
    "groups and play-off": (Format.ROUND_ROBIN, {"in_groups": True, "with_playoff": True}),
    "swiss and play-off": (Format.SWISS, {"with_playoff": True}),
    "season": (Format.ROUND_ROBIN, {"in_groups": True, "with_playoff": True, "dated": True}),
    "swiss season": (Format.SWISS, {"with_playoff": True, "dated": True}),
}


def step_on(contest, random):
    """What the tables and the owner do when nothing goes wrong."""
    if playoff.is_playoff_disputed(contest):
        return after(contest, playoff.rule_on_playoff(contest, keep_play=random.random() < 0.5))
    for spot in progress.disputes(contest):
        return after(contest, rulings.rule_on_dispute(contest, spot, keep_play=random.random() < 0.5))
    if cut := qualifying.open_cut(contest):
        return after(contest, qualifying.send_on(contest, random.choice(cut.level)))
    if not (spots := progress.open_spots(contest)):
        return next_day_or_stage(contest, random)
    plan = contest.plan
    seated = [each for each in spots if plan.at(each).table or contest.is_in_play(plan.at(each))]
    spot = random.choice(seated + [each for each in spots if contest.is_owed(each)])
    for party in plan.at(spot).parties:
        if party in contest.outcomes and contest.outcomes[party].in_play:
            return correct(contest, party, random.choice([0, 1]), random.randint(1, 101))
    for absent in contest.missing_from(contest.plan.at(spot)):
        if random.random() < 0.5:
            return after(contest, rulings.rule(contest, spot, dropped=True))
        return after(contest, rulings.substitute(contest, spot, absent, max(contest.plan.people) + 1))
    return play(contest, spot, random.choice([0, 0, 0, 1, 1, 1, None]), margin(contest, random))


def margin(contest, random):
    """Before a play-off there are few, so that entrants are often level at the cut."""
    return 50 if contest.plan.playoff and random.random() < 0.9 else random.randint(1, 101)


def next_day_or_stage(contest, random):
    plan = contest.plan
    days = [day for spot, each in plan.fixtures() if contest.is_open(each) and (day := plan.day_at(spot))]
    if days and plan.called:
        return on(contest, min(days))
    return after(contest, drawing.call_stage(contest, progress.stage_to_call(contest), random))


def mishap(kind, contest, earlier, random):
    plan = contest.plan
    entrant = random.randrange(len(plan.entrants))
    match kind:
        case "withdraw":
            return after(contest, entrants.withdraw(contest, entrant, random))
        case "bring back" if plan.withdrawn:
            return after(contest, entrants.bring_back(contest, random.choice(plan.withdrawn), random))
        case "latecomer":
            joined = come_late(contest, random.random())
            assert_latecomer_plays(joined)
            return joined
        case "remove":
            return after(contest, entrants.remove(contest, len(plan.entrants) - 1, random))
        case "correct" if contest.outcomes:
            return correct(contest, random.choice(list(contest.outcomes)), random.choice([0, 1, None]))
        case "delete" if contest.outcomes:
            return delete(contest, random.choice(list(contest.outcomes)))
        case "rule" if plan.stages:
            ruling = random.choice([{"walkover": 0}, {"walkover": 1}, {"dropped": True}, {}])
            return after(contest, rulings.rule(contest, random.choice(list(plan.fixtures()))[0], **ruling))
        case "redraw":
            return after(contest, drawing.draw_again(contest, random))
        case "undo":
            return after(contest, rulings.go_back_to(contest, earlier))
        case "hurry":
            return next_stage(contest)
        case "start anyway" if (spots := progress.open_spots(contest)) and not plan.ended_early:
            spot = random.choice(spots)
            rulings.check_manned(contest, spot)
            return contest if contest.is_in_play(plan.at(spot)) else play(contest, spot, None)
        case "substitute" if plan.stages:
            spot, fixture = random.choice(list(plan.fixtures()))
            absent = random.choice(sorted(fixture.entrants))
            return after(
                contest,
                rulings.substitute(contest, spot, plan.entrants[absent][0], plan.entrants[entrant][0]),
            )
        case "reseat" if contest.outcomes and plan.format is Format.MIXER:
            party = random.choice(list(contest.outcomes))
            people = random.sample(sum(contest.outcomes[party].seated, ()), 4)
            return reseat(contest, party, (tuple(people[:2]), tuple(people[2:])))
        case "end" if random.random() < 0.3:
            return after(contest, rulings.resume(contest) if plan.ended_early else rulings.end_early(contest))
        case "change play-off":
            size = random.choice([None, 2, 4, 4, 8])
            return after(contest, rulings.with_playoff(contest, size, random.choice([1, 3])))
        case "third place":
            return after(contest, rulings.with_third_place(contest, is_played=not plan.third_place))
        case "regroup" if plan.groups:
            return after(contest, groups.move_to_group(contest, entrant, random.randrange(len(plan.groups))))
        case "stage count" if plan.format is Format.SWISS:
            return after(contest, drawing.with_stage_count(contest, random.randint(1, 4), random))
    return mishap_of_days(kind, contest, random) if kind in OF_CALENDARS and plan.stages else contest


def mishap_of_days(kind, contest, random):
    plan = contest.plan
    spot = random.choice([spot for spot, each in plan.fixtures() if contest.is_open(each)] or [Spot(0, 0)])
    day = random.choice([None, *(contest.today + timedelta(days) for days in (-1, 0, 0, 1, 7))])
    match kind:
        case "move":
            return after(contest, calendar.move_fixture(contest, spot, day))
        case "change day":
            return after(contest, calendar.with_days(contest, {spot.stage: day}))
        case "from paper":
            rulings.check_playable(contest, spot, from_paper=True)
            rulings.check_manned(contest, spot)
            return (
                contest if contest.is_in_play(plan.at(spot)) else play(contest, spot, random.choice([0, 1]))
            )
    return on(contest, contest.today + timedelta(random.choice([1, 7])))


def assert_latecomer_plays(contest):
    """Unless no stage can be drawn, or everyone else has had a bye."""
    latecomer = len(contest.plan.entrants) - 1
    stage = min(set(range(contest.plan.stage_count)).difference(contest.fixed_stages))
    if stage == len(contest.plan.stages) and contest.plan.format is Format.SWISS:
        contest = next_stage(played_out(contest))
    others = set(contest.plan.active).difference(contest.plan.latecomers)
    had_byes = {
        each.sides[0][0] for spot, each in contest.plan.fixtures() if each.is_bye and spot.stage < stage
    }
    if stage < len(contest.plan.stages) and others - had_byes:
        assert latecomer in playing_in(contest, stage)


def played_out(contest):
    contest = contest.under(replace(contest.plan, called=len(contest.plan.stages)))
    for stage in range(len(contest.plan.stages)):
        contest = play_stage(contest, stage)
    return contest


def set_up(format, seed, random, *, with_playoff=False, in_groups=False, dated=False):
    fewest, most = (6, 12) if in_groups else (ENTRANTS[format][0], 8 if format is Format.ROUND_ROBIN else 14)
    count = random.randint(fewest, most)
    settings = {"best_of": random.choice([1, 1, 3]), "tables": random.choice([None, 1, 2])}
    if format is Format.MIXER:
        settings["stage_count"] = 3
    if in_groups:
        settings["groups"] = random.choice(groups.group_counts(count)[1:])
    if with_playoff:
        settings["playoff"] = PlayOff(random.choice([2, 4, 4, 8]), random.choice([1, 1, 3]))
    if dated:
        days = calendar.stage_days(FIRST_DAY, (0, 3), random.randint(1, 3))
        settings["days"] = tuple(islice(days, random.randint(1, 10)))
    return on(drawn(format, count, called=0, seed=seed, **settings), FIRST_DAY)


def steps(kind, seed):
    """After each one, the contest and the mishap that has changed it, if any."""
    (format, parts), random = KINDS[kind], Random(seed)
    kinds = MISHAPS + OF_PLAYOFFS * bool(parts.keys() - {"dated"}) + OF_CALENDARS * 2 * ("dated" in parts)
    contest = set_up(format, seed, random, **parts)
    earlier, mishaps = contest.plan, 12
    for _step in range(MOST_STEPS):
        saved_for_playoff = 6 if contest.plan.playoff and not contest.plan.is_playoff_drawn else 0
        is_over = progress.is_over(contest)
        if mishaps and (is_over or (mishaps > saved_for_playoff and random.random() < 0.3)):
            happened, before, mishaps = random.choice(kinds), contest, mishaps - 1
            with suppress(Impossible):
                contest = mishap(happened, contest, earlier, random)
            earlier = before.plan
            yield contest, happened if contest != before else None
        elif is_over:
            return
        else:
            contest = step_on(contest, random)
            yield contest, None
