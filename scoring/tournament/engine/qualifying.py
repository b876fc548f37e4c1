"""Who has earned a place in the play-off."""

from dataclasses import replace
from typing import NamedTuple

from scoring.tournament.engine.bracket import in_bracket
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.standings import order


class Cut(NamedTuple):
    clear: tuple[int, ...] = ()  # Those above it, best first.
    level: tuple[int, ...] = ()  # Those between whom it falls.
    chosen: tuple[int, ...] = ()  # Of those, by the owner.
    places_left: int = 0

    @property
    def seeds(self) -> tuple[int, ...]:
        """Empty while the owner has to choose, and if too few remain for a play-off."""
        seeds = self.clear + self.chosen
        return seeds if len(seeds) > 1 and not self.places_left else ()


def cut_of(contest: Contest) -> Cut:
    """Empty until every earlier fixture is decided or dropped."""
    plan, playoff = contest.plan, contest.plan.playoff
    if playoff is None or not _is_first_part_played(contest):
        return Cut()
    gone = set(plan.withdrawn)
    if not contest.knockout.is_untouched:
        # Now one who withdraws keeps the place and gives a walkover, and an early end takes none away.
        gone.difference_update(in_bracket(plan), playoff.seeds or ())
        contest = contest.under(replace(plan, ended_early=False))
    places = {row.entrant: row.place for row in order(contest) if row.entrant not in gone}
    ranked = tuple(places)
    if len(ranked) <= playoff.size or places[ranked[playoff.size - 1]] < places[ranked[playoff.size]]:
        return Cut(ranked[: playoff.size])
    level = tuple(each for each in ranked if places[each] == places[ranked[playoff.size]])
    clear = ranked[: ranked.index(level[0])]
    chosen = tuple(each for each in level if each in playoff.chosen)
    # A choice does not hold against one whom the owner was not asked about.
    if not set(level) <= set(playoff.level) or len(clear + chosen) > playoff.size:
        chosen = ()
    return Cut(clear, level, chosen, playoff.size - len(clear + chosen))


def open_cut(contest: Contest) -> Cut | None:
    """If the play-off waits for the owner to choose between those who are level."""
    if contest.plan.is_playoff_drawn or contest.plan.ended_early:
        return None
    cut = cut_of(contest)
    return cut if cut.places_left else None


def send_on(contest: Contest, entrant: int) -> Plan:
    """The owner's choice of one of those who are level at the cut."""
    if entrant in cut_of(contest).chosen:
        return contest.plan
    cut = open_cut(contest)
    if cut is None or entrant not in cut.level:
        raise Impossible(Why.NOT_AT_CUT)
    return contest.plan.with_playoff_changed(level=cut.level, chosen=(*cut.chosen, entrant))


def has_swiss_stage_to_draw(plan: Plan) -> bool:
    if plan.format is not Format.SWISS or plan.is_playoff_drawn:
        return False
    return len(plan.stages) < plan.stage_count and len(plan.active) > 1


def _is_first_part_played(contest: Contest) -> bool:
    plan = contest.plan
    if not plan.stages or has_swiss_stage_to_draw(plan):
        return False
    return not any(contest.is_open(each) for _spot, each in plan.fixtures() if not each.in_playoff)
