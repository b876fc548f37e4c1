"""The play-off's draw, which follows the order until play on it has begun."""

from scoring.tournament.engine.bracket import in_bracket
from scoring.tournament.engine.draws.knockout import first_knockout_stage, with_groups_apart
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Fixture, Plan, Stage
from scoring.tournament.engine.qualifying import cut_of
from scoring.tournament.engine.results import Contest

PLAYOFF_SIZES = (2, 4, 8, 16, 32)
FORMATS_WITH_PLAYOFF = (Format.ROUND_ROBIN, Format.SWISS)


def follow_order(contest: Contest) -> Plan:
    """If a fixture that has begun would have to go, nothing changes until the owner has chosen."""
    plan = with_new_playoff_settled(contest)
    contest = contest.under(plan)
    if plan.playoff is None:
        return plan
    seeds, has_begun = cut_of(contest).seeds, not contest.knockout.is_untouched
    if not has_begun and plan.ended_early:
        return plan.without_playoff_draw()
    if seeds == plan.playoff.seeds and (has_begun or in_bracket(plan).isdisjoint(plan.withdrawn)):
        return plan
    redrawn = _drawn(plan, seeds)
    return redrawn if _begun(contest.under(redrawn)) == _begun(contest) else plan


def is_playoff_disputed(contest: Contest) -> bool:
    """Whether it has begun on an order that has changed since."""
    plan = contest.plan
    if plan.playoff is None or plan.playoff.seeds is None or contest.knockout.is_untouched:
        return False
    return plan.playoff.seeds != cut_of(contest).seeds


def rule_on_playoff(contest: Contest, *, keep_play: bool) -> Plan:
    """The play-off stands as it is, or is drawn anew. The parties of fixtures that go stay in the league."""
    if not is_playoff_disputed(contest):
        return contest.plan
    return with_playoff_settled(contest) if keep_play else _drawn(contest.plan, cut_of(contest).seeds)


def with_playoff_settled(contest: Contest) -> Plan:
    """Its draw stands until the order changes again. Of those level at the cut, the ones in it are chosen."""
    plan, cut = contest.plan, cut_of(contest)
    playing = tuple(sorted(in_bracket(plan).intersection(cut.level)))
    if cut.places_left and len(playing) == len(cut.chosen) + cut.places_left:
        plan = plan.with_playoff_changed(level=cut.level, chosen=playing)
    return plan.with_playoff_changed(seeds=cut_of(contest.under(plan)).seeds)


def with_new_playoff_settled(contest: Contest) -> Plan:
    """One from a file need not be the one that its results give."""
    plan = contest.plan
    is_new = plan.playoff and plan.playoff.seeds is None and plan.is_playoff_drawn
    return with_playoff_settled(contest) if is_new else plan


def _drawn(plan: Plan, seeds: tuple[int, ...]) -> Plan:
    """What the old draw and the new have in common stays as it was played."""
    if not seeds:
        return plan.without_playoff_draw()
    old_first, *old_later = plan.knockout.stages or [()]
    known = {frozenset(fixture.sides): fixture for fixture in old_first}
    draw = with_groups_apart(first_knockout_stage(seeds), seeds, plan.groups)
    first = tuple(known.get(frozenset(meeting), Fixture(meeting)) for meeting in draw)
    stages = [first]
    for depth, stage in enumerate(old_later if len(first) == len(old_first) else (), 1):
        still_in = {entrant for fixture in stages[-1] for entrant in fixture.entrants}
        same = {each for each in still_in if _branch(first, each, depth) == _branch(old_first, each, depth)}
        stages.append(tuple(fixture for fixture in stage if fixture.entrants <= same))
    return plan.with_knockout(filter(None, stages)).with_playoff_changed(seeds=seeds)


def _branch(first: Stage, entrant: int, depth: int) -> set[Fixture]:
    """The first stage's fixtures that lead to the entrant's fixture, so many stages on."""
    own = [place >> depth for place, fixture in enumerate(first) if entrant in fixture.entrants]
    return {fixture for place, fixture in enumerate(first) if place >> depth in own}


def _begun(contest: Contest) -> set[Fixture]:
    return {fixture for _spot, fixture in contest.plan.knockout.fixtures() if contest.has_begun(fixture)}
