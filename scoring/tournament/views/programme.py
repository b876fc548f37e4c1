"""Fixtures as paper lists them: a stage's, the next evening's, and those that are owed or moved."""

from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.tournament.engine.calendar import next_evening
from scoring.tournament.engine.plan import Spot
from scoring.tournament.engine.progress import has_play_left
from scoring.tournament.views.describing import Resting, ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card


class Line(NamedTuple):
    fixture: ShownFixture
    remark: str


class Listing(NamedTuple):
    name: str
    day: str
    lines: list[Line]
    resting: Resting | None = None


class Evening(NamedTuple):
    """With no calendar, the present stage or the next."""

    day: date | None
    stages: list[int]
    spots: list[Spot]  # What is left to play on it.


def coming_evening(shown: ShownTournament) -> Evening:
    plan, contest = shown.plan, shown.contest
    if shown.is_over or plan.ended_early:
        return Evening(None, [], [])
    coming = [
        stage
        for stage in range(shown.stage, shown.planned)
        if has_play_left(contest, stage) and (plan.day_of(stage) or date.max) >= contest.today
    ]
    if not plan.called and not coming:  # Nothing is owed before the start, whatever the dates say.
        coming = [0]
    if coming and (day := plan.day_of(coming[0]) and next_evening(contest)):
        stages = [stage for stage in range(shown.planned) if plan.day_of(stage) == day]
        return Evening(day, stages, [spot for spot in unplayed(shown) if plan.day_at(spot) == day])
    # A bracket does not wait for a whole stage.
    drawn = [stage for stage in coming if shown.spots_in(stage) and not plan.day_of(stage)]
    stages = (drawn if shown.is_in_bracket else []) or coming[:1]
    spots = [spot for spot in unplayed(shown) if spot.stage in stages and not plan.at(spot).day]
    return Evening(None, stages, spots)


def unplayed(shown: ShownTournament) -> list[Spot]:
    return [spot for spot, fixture in shown.plan.fixtures() if shown.contest.is_open(fixture)]


def stage_listing(shown: ShownTournament, stage: int) -> Listing:
    spots = (spot for spot in shown.spots_in(stage) if not shown.is_called_off(shown.plan.at(spot)))
    lines = [_line(shown, spot) for spot in spots]
    return Listing(shown.stage_name(stage), shown.stage_day(stage), lines, shown.resting_in(stage))


def evening_listings(shown: ShownTournament, evening: Evening) -> list[Listing]:
    listings = [stage_listing(shown, stage) for stage in evening.stages]
    brought = [spot for spot in evening.spots if spot.stage not in evening.stages]
    lines = [Line(card(shown, spot, names_stage=True), "") for spot in brought]
    return [*listings, Listing(_("Moved to this evening"), "", lines)] if lines else listings


def other_listings(shown: ShownTournament, evening: Evening) -> list[Listing]:
    """The fixtures that are owed, and those moved to another day that the evening's lists do not have."""
    plan, contest = shown.plan, shown.contest
    owed, moved = [], []
    for spot in [] if plan.ended_early else unplayed(shown):
        day, is_listed = plan.day_at(spot), spot.stage in evening.stages or spot in evening.spots
        if contest.is_owed(spot) or (not day and spot.stage < shown.stage):
            owed.append(Line(card(shown, spot, names_stage=True), shown.day_name(day, weekday=False)))
        elif plan.at(spot).day and not is_listed:
            moved.append(Line(card(shown, spot, names_stage=True), shown.day_name(day)))
    listings = [Listing(_("Still owed"), "", owed), Listing(_("Moved to other days"), "", moved)]
    return [listing for listing in listings if listing.lines]


def _line(shown: ShownTournament, spot: Spot) -> Line:
    fixture, shown_fixture = shown.plan.at(spot), card(shown, spot)
    if fixture.day:
        return Line(shown_fixture, _("Moved: %s") % shown_fixture.day)
    if shown_fixture.kind == "closed":
        return Line(
            shown_fixture, "" if spot in shown.counted and fixture.walkover is None else shown_fixture.status
        )
    is_waiting = not (fixture.table or shown.contest.is_owed(spot) or shown.plan.ended_early)
    return Line(shown_fixture, _("Waits for a free table") if is_waiting else "")
