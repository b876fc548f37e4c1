"""What the owner has to see and can do next."""

import hashlib
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.tournament.engine import drawing, progress
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.playoff import is_playoff_disputed, rule_on_playoff
from scoring.tournament.engine.qualifying import cut_of, open_cut
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card


class NextStep(NamedTuple):
    stage: int  # As the plan counts those that are started.
    label: str
    is_due: bool


class Choice(NamedTuple):
    """Between those who are level at the play-off's cut."""

    places: int
    entrants: list[tuple[str, str]]  # Each by the id of a player, with its label.


def draw_mark(plan: Plan) -> str:
    """Changes with the draw, so that nobody draws again or swaps in one that they have not seen."""
    drawn = [(spot, plan.drawn_line_up(fixture)) for spot, fixture in plan.fixtures()]
    return hashlib.sha256(repr(drawn).encode()).hexdigest()[:12]


def desk(shown: ShownTournament) -> dict[str, Any]:
    contest, plan = shown.contest, shown.plan
    is_fresh_swiss = plan.format is Format.SWISS and drawing.can_draw_again(contest)
    return {
        "disputes": [_named(shown, spot) for spot in progress.disputes(contest)],
        "playoff_change": _playoff_change(shown) if is_playoff_disputed(contest) else [],
        "choice": _choice(shown),
        "unmanned": [_named(shown, spot) for spot in shown.open_spots if contest.missing_from(plan.at(spot))],
        "results_stage": None if plan.ended_early or not shown.open_spots else _first_to_enter(shown),
        "is_outdated": progress.is_draw_outdated(contest),
        "draw_mark": draw_mark(plan) if is_fresh_swiss or not plan.called else "",
        "can_rearrange": not plan.called and not shown.is_over and contest.is_untouched,
        "can_redraw": is_fresh_swiss,
        "step": None if shown.is_over or plan.ended_early else _next_step(shown),
    }


def _named(shown: ShownTournament, spot: Spot) -> ShownFixture:
    return card(shown, spot, names_stage=True)


def _first_to_enter(shown: ShownTournament) -> tuple[str, str]:
    """By number and name. Paper comes later, so it is the earliest stage with no result at all, if any."""
    stages = sorted({spot.stage for spot in shown.open_spots})
    untouched = (each for each in stages if not shown.contest.has_begun(*shown.plan.stages[each]))
    stage = next(untouched, stages[-1])
    return str(stage + 1), shown.stage_name(stage)


def _playoff_change(shown: ShownTournament) -> list[str]:
    """What a new draw would mean, so that the owner knows before choosing."""
    contest, cut = shown.contest, cut_of(shown.contest)
    if cut.seeds:
        said = _("By the new table these go on: %s.") % ", ".join(map(shown.label, cut.seeds))
    elif cut.places_left:
        said = _("By the new table these are level at the cut: %s.") % ", ".join(map(shown.label, cut.level))
    else:
        said = _("An earlier fixture now has no result. You can enter it first.")
    kept = set(rule_on_playoff(contest, keep_play=False).party_ids)
    lost = sum(party not in kept for party in shown.state.scorelines)
    return [
        said,
        _("Parties that a new draw would take out of the tournament: %d. They stay in the league.") % lost,
    ]


def _choice(shown: ShownTournament) -> Choice | None:
    cut = open_cut(shown.contest)
    if cut is None:
        return None
    waiting = (each for each in cut.level if each not in cut.chosen)
    return Choice(
        cut.places_left, [(str(shown.plan.entrants[each][0]), shown.label(each)) for each in waiting]
    )


def _next_step(shown: ShownTournament) -> NextStep | None:
    """A stage that is drawn already can start while a table plays on, or has no signal to say it is done."""
    plan, contest, stage = shown.plan, shown.contest, progress.stage_to_call(shown.contest)
    if not plan.called:
        return NextStep(0, _("Start the tournament"), is_due=True)
    if stage >= plan.knockout_from:
        is_decided = not any(contest.is_open(fixture) for _spot, fixture in plan.fixtures())
        can_draw = is_decided and progress.has_stage_to_draw(contest)
        return NextStep(stage, _("Draw the next stage"), is_due=True) if can_draw else None
    if plan.day_of(stage) or not contest.is_started(stage - 1):  # The calendar starts them.
        return None
    if any(map(contest.is_at_hand, shown.open_spots)):
        return NextStep(stage, _("Start stage %d without waiting") % (stage + 1), is_due=False)
    return NextStep(stage, _("Start stage %d") % (stage + 1), is_due=True)
