"""Whether a draw is quick and holds nobody up, and whether the largest tournament's page keeps pace."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median
from uuid import uuid4

from scoring.core.names import name_key
from scoring.core.services.shown_values import Seen
from scoring.core.services.transactions import writing
from scoring.models import League, Player, Tournament
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import FLEXIBLE, call_stage, first_draw
from scoring.tournament.engine.entrants import withdraw
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages, usual_stages
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.rulings import with_party
from scoring.tournament.services.storing import store_plan
from scoring.transfer.services.bulk import store_parties
from tools.bench import probes, report
from tools.client import Client

_MOST_SECONDS = 2
_DRAWS_DURING_SAVES = 4
_VIEWS = 25

# What it is, the plan that it is made from, and the draw.
Case = tuple[str, Plan, Callable[[], Plan]]


def measure_draws(owner: Client, league: League) -> None:
    """Every size's first draw, a mixer's draw after a leaver, and every stage of the longest Swiss."""
    slowest = {}
    for format in Format:
        seconds, what, slowest[format] = max(_timed(_cases(format)), key=lambda timed: timed[0])
        figure = f"{report.duration(seconds)} ({what})"
        report.row(f"Slowest draw: {format}", figure, f"{_MOST_SECONDS} s", met=seconds <= _MOST_SECONDS)
    _measure_saves_meanwhile(owner, league, slowest[Format.SWISS])


def measure_page(owner: Client, league: League, usual: League) -> None:
    """A Swiss of 128 pairs in its seventh stage, with all 64 tables in play, as its owner sees it."""
    random, players = Random(1), _players(league, 256)
    entrants = tuple((players[first].pk, players[first + 1].pk) for first in range(0, 256, 2))
    names, ids = {each.pk: each.name for each in players}, {each.key: each.pk for each in players}
    stages = usual_stages(Format.SWISS, len(entrants))
    plan, drafts = first_draw(Plan(Format.SWISS, entrants, stage_count=stages), random, by_lot=True), []
    for stage in range(stages):
        plan = _decided(call_stage(Contest(plan, {}), stage, random), random)
    for spot, fixture in plan.fixtures():
        seats = tuple(tuple(names[person] for person in side) for side in plan.line_up(fixture))
        records = (random.randint(0, 100), random.randint(101, 130))[:: -1 if fixture.walkover else 1]
        drafts.append(
            PartyDraft(seats, Rules(), now(), uuid4(), result=records if spot.stage < stages - 1 else None)
        )
        plan = with_party(plan.with_fixture(spot, replace(fixture, walkover=None)), spot, str(drafts[-1].uid))
    store_parties(league, drafts, ids)
    home = _store(league, "Largest", plan).get_absolute_url()
    paths = (home, usual.get_absolute_url(), league.get_absolute_url())
    largest, other, own = map(
        median, zip(*([probes.view(owner, path) for path in paths] for _ in range(_VIEWS)), strict=True)
    )
    report.ratio("A tournament of 128, against the page of a league of 100 parties", largest, other, 3)
    report.ratio("The same, against its own league's page", largest, own, 3)


def _cases(format: Format) -> Iterator[Case]:
    random = Random(1)
    for count in ENTRANTS[format]:
        stages = most_stages(format, count) if format in FLEXIBLE else 0
        outline = Plan(format, tuple((person,) for person in range(count)), stage_count=stages, cycles=2)
        yield f"{count} entrants", outline, partial(first_draw, outline, random, by_lot=True)
        if format is Format.MIXER:
            plan = _decided(replace(first_draw(outline, random, by_lot=True), called=stages // 2), random)
            yield f"{count} entrants, after one leaves", plan, partial(withdraw, Contest(plan, {}), 0, random)
    if format is Format.SWISS:
        odd = replace(outline, entrants=outline.entrants[:-1], called=1)
        plans = [first_draw(odd, random, by_lot=True)]
        for stage in range(1, odd.stage_count):
            contest = Contest(_decided(plans[-1], random), {})
            draw = partial(_kept, plans, partial(call_stage, contest, stage, random))
            yield f"{len(odd.entrants)} entrants, stage {stage + 1}", contest.plan, draw


def _kept(plans: list[Plan], draw: Callable[[], Plan]) -> Plan:
    plans.append(draw())
    return plans[-1]


def _timed(cases: Iterator[Case]) -> Iterator[tuple[float, str, Plan]]:
    for what, plan, draw in cases:
        began = time.perf_counter()
        draw()
        yield time.perf_counter() - began, what, plan


def _decided(plan: Plan, random: Random) -> Plan:
    """The stages that are started, by walkovers."""
    for spot, fixture in plan.fixtures():
        if spot.stage < plan.called and not fixture.is_bye and fixture.walkover is None:
            plan = plan.with_fixture(spot, replace(fixture, walkover=random.randrange(2)))
    return plan


def _measure_saves_meanwhile(owner: Client, league: League, plan: Plan) -> None:
    """A save waits while the draw's thousands of fixtures are stored."""
    players = _players(league, len(plan.entrants))
    plan = plan.with_people(lambda person: players[person].pk)
    homes = [_store(league, f"Late {copy}", plan).get_absolute_url() for copy in range(_DRAWS_DURING_SAVES)]
    small = {"saves": probes.saving(owner, league.get_absolute_url())}
    usual = probes.unloaded(small)

    def draw_all() -> float:
        taps = [owner.post(f"{home}decide/next/", stage=plan.called, seen=Seen.of({})) for home in homes]
        drawn = league.tournaments.filter(name__startswith="Late", plan__called=plan.called + 1)
        if drawn.count() < len(homes):
            raise RuntimeError("A stage was not drawn.")
        return max(tap.seconds for tap in taps)

    with ThreadPoolExecutor(1) as threads:
        work = threads.submit(draw_all)
        probes.compare("While the slowest Swiss stage is drawn", small, usual, [work])
    report.row(
        "That stage, from the tap to the answer, with a worker to start", report.duration(work.result())
    )


def _players(league: League, count: int) -> list[Player]:
    names = [f"Учасник {number}" for number in range(count)]
    players = [Player(league=league, name=name, key=name_key(name)) for name in names]
    return Player.objects.bulk_create(players)


def _store(league: League, name: str, plan: Plan) -> Tournament:
    tournament = Tournament(league=league, name=name, key=name_key(name), settings={})
    with writing(league):
        store_plan(tournament, plan)
    return tournament
