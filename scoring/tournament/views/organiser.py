"""What the owner has to see and can do next."""

import hashlib
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.tournament.engine import drawing, progress
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card


class NextStep(NamedTuple):
    stage: int  # As the plan counts those that are started.
    label: str
    is_due: bool


def draw_mark(plan: Plan) -> str:
    """Changes with the draw, so that nobody draws again or swaps in one that they have not seen."""
    drawn = [(spot, plan.drawn_line_up(fixture)) for spot, fixture in plan.fixtures()]
    return hashlib.sha256(repr(drawn).encode()).hexdigest()[:12]


def desk(shown: ShownTournament) -> dict[str, Any]:
    contest, plan = shown.contest, shown.plan
    is_fresh_swiss = plan.format is Format.SWISS and drawing.can_draw_again(contest)
    return {
        "disputes": [_named(shown, spot) for spot in progress.disputes(contest)],
        "unmanned": [_named(shown, spot) for spot in shown.open_spots if contest.missing_from(plan.at(spot))],
        "is_outdated": progress.is_draw_outdated(contest),
        "draw_mark": draw_mark(plan) if is_fresh_swiss or not plan.called else "",
        "can_rearrange": not plan.called and not shown.is_over and contest.is_untouched,
        "can_redraw": is_fresh_swiss,
        "step": None if shown.is_over or plan.ended_early else _next_step(shown, is_due=not shown.open_spots),
    }


def _named(shown: ShownTournament, spot: Spot) -> ShownFixture:
    return card(shown, spot, names_stage=True)


def _next_step(shown: ShownTournament, *, is_due: bool) -> NextStep | None:
    """A stage that is drawn already can start while a table plays on, or has no signal to say it is done."""
    plan = shown.plan
    if not plan.called:
        return NextStep(0, _("Start the tournament"), is_due=True)
    is_drawn = plan.format is not Format.KNOCKOUT and plan.called < len(plan.stages)
    if is_drawn and not is_due:
        return NextStep(plan.called, _("Start stage %d without waiting") % (plan.called + 1), is_due)
    if is_drawn:
        return NextStep(plan.called, _("Start stage %d") % (plan.called + 1), is_due)
    if is_due and progress.has_stage_to_draw(shown.contest):
        return NextStep(plan.called, _("Draw the next stage"), is_due)
    return None
