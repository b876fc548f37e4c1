"""Where, with whom and against whom one player plays next."""

from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.names import sort_key
from scoring.party.wording.rounds import side_label
from scoring.tournament.engine.bracket import in_bracket, knocked_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Person, Spot
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card
from scoring.tournament.views.table_rows import ShownTable, final_rows, first_part_tables


class Seat(NamedTuple):
    fixture: ShownFixture
    stage: str
    partner: str
    opponents: str
    is_moved: bool  # To a day that is yet to come.


class Whereabouts(NamedTuple):
    name: str
    standing: str
    remark: str  # Why they have no table to go to now.
    seat: Seat | None
    owed: list[Seat]


def everyone(shown: ShownTournament) -> list[tuple[str, str]]:
    """Each id with its name, in Ukrainian order."""
    people = sorted(shown.plan.people, key=lambda person: sort_key(shown.names[person]))
    return [(str(person), shown.names[person]) for person in people]


def whereabouts(shown: ShownTournament, person: Person) -> Whereabouts:
    plan = shown.plan
    entrant = next((index for index, people in enumerate(plan.entrants) if person in people), None)
    spots = [] if shown.is_over else _open_spots(shown, person)
    owed = [spot for spot in spots if shown.contest.is_owed(spot)]
    spot = _next_spot(shown, [each for each in spots if each not in owed])
    is_now = spot and (shown.is_in_bracket or spot.stage <= shown.stage or plan.day_at(spot))
    remark = "" if is_now or shown.is_over or (owed and not spot) else _why_not_now(shown, entrant)
    if remark and not spot and entrant in _still_in(shown):
        remark += _next_day(shown, person)
    if entrant in shown.champion_entrants:
        remark = _("You have won the tournament!")
    return Whereabouts(
        shown.names[person],
        _standing(shown, entrant),
        remark,
        spot and _seat(shown, spot, person),
        [_seat(shown, each, person) for each in owed],
    )


def _standing(shown: ShownTournament, entrant: int | None) -> str:
    """In their group, for as long as the groups are played."""
    if entrant is None:
        return ""
    tables = first_part_tables(shown) if shown.is_in_groups else [ShownTable("", final_rows(shown))]
    heading, row = next((name, row) for name, rows in tables for row in rows if row.entrant == entrant)
    has_played = any(each.played for each in shown.standings if each.entrant == entrant)
    place = _("Place: %(place)s. Wins: %(wins)s.") % row._asdict() if has_played and row.place else ""
    return f"{heading}. {place}".strip() if heading else place


def _open_spots(shown: ShownTournament, person: Person) -> list[Spot]:
    plan, contest = shown.plan, shown.contest
    return [
        spot
        for spot, fixture in plan.fixtures()
        if (contest.is_in_play(fixture) if plan.ended_early else contest.is_open(fixture))
        and person in plan.people_at(fixture)
        and person not in contest.missing_from(fixture)
    ]


def _next_spot(shown: ShownTournament, spots: list[Spot]) -> Spot | None:
    """The one that has a table, or else the earliest by its day.

    Then the present stage's, since a result may only be waiting for a signal.
    """
    plan = shown.plan
    seated = [spot for spot in spots if shown.contest.is_at_hand(spot) and plan.at(spot).table]

    def urgency(spot: Spot) -> tuple[date, bool, Spot]:
        return plan.day_at(spot) or shown.contest.today, spot.stage != shown.stage, spot

    return min(seated or spots, key=urgency, default=None)


def _still_in(shown: ShownTournament) -> set[int]:
    active = set() if shown.plan.ended_early else set(shown.plan.active)
    if shown.is_in_bracket:
        return (active & in_bracket(shown.plan)).difference(knocked_out(shown.contest))
    return active


def _next_day(shown: ShownTournament, person: Person) -> str:
    """Of the stage after their last, which is not drawn yet."""
    plan = shown.plan
    own = (spot.stage for spot, each in plan.fixtures() if person in sum(plan.drawn_line_up(each), ()))
    stage = max(own, default=0) + 1 if shown.is_in_bracket else len(plan.stages)
    day = shown.stage_day(stage) if stage < shown.planned else ""
    return f" {shown.stage_name(stage)}: {day}." if day else ""


def _seat(shown: ShownTournament, spot: Spot, person: Person) -> Seat:
    fixture = shown.plan.at(spot)
    own, other = sorted(shown.contest.line_up(fixture), key=lambda side: person not in side)
    return Seat(
        card(shown, spot),
        _("For third place") if fixture.third else shown.stage_name(spot.stage),
        side_label([shown.names[each] for each in own if each != person]),
        side_label([shown.names[each] for each in other]),
        bool(fixture.day) and not shown.contest.is_due(spot),
    )


def _why_not_now(shown: ShownTournament, entrant: int | None) -> str:
    plan = shown.plan
    if entrant is None or plan.ended_early:
        return _("You have no fixture now.")
    if entrant in plan.withdrawn:
        return _("You have withdrawn from the tournament.")
    if shown.is_in_bracket:
        if entrant not in in_bracket(plan):
            return _("You did not reach the play-off.")
        if entrant in knocked_out(shown.contest):
            return _("You are knocked out.")
        has_ended = any(entrant in plan.at(spot).entrants for spot in shown.spots_in(shown.planned - 1))
        return _("You have no fixture now.") if has_ended else _("Your next opponent is not known yet.")
    if shown.label(entrant) in shown.resting.labels and plan.format is Format.SWISS:
        return _("You have a bye in this stage. It counts as a win once the others have played.")
    fixtures = (plan.at(spot) for spot in shown.spots_in(shown.stage))
    if any(entrant in each.entrants and not shown.is_called_off(each) for each in fixtures):
        return _("You are done with this stage.")
    return _("You sit this stage out.")
