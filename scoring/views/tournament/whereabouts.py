"""Where, with whom and against whom one player plays next."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.names import sort_key
from scoring.tournaments.formats import Format
from scoring.tournaments.plan import Person, Spot
from scoring.tournaments.standings import knocked_out
from scoring.views.tournament.describing import Shown, ShownFixture
from scoring.wording.rounds import side_label


class Seat(NamedTuple):
    fixture: ShownFixture
    stage: str
    partner: str
    opponents: str


class Whereabouts(NamedTuple):
    name: str
    standing: str
    remark: str  # Why they have no table to go to now.
    seat: Seat | None


def everyone(shown: Shown) -> list[tuple[str, str]]:
    """Each id with its name, in Ukrainian order."""
    people = sorted(shown.plan.people, key=lambda person: sort_key(shown.names[person]))
    return [(str(person), shown.names[person]) for person in people]


def whereabouts(shown: Shown, person: Person) -> Whereabouts:
    plan = shown.plan
    entrant = next((index for index, people in enumerate(plan.entrants) if person in people), None)
    row = next((row for row in shown.rows if row.entrant == entrant and shown.has_results), None)
    standing = _("Place: %(place)s. Wins: %(wins)s.") % row._asdict() if row and row.place else ""
    spot = None if shown.is_over else _next_spot(shown, person)
    is_now = spot and (shown.is_knockout or spot.stage <= shown.stage)
    remark = "" if is_now or shown.is_over else _why_not_now(shown, entrant)
    return Whereabouts(shown.names[person], standing, remark, spot and _seat(shown, spot, person))


def _next_spot(shown: Shown, person: Person) -> Spot | None:
    """The present stage comes before one that is left over, whose result may only be waiting for a signal."""
    plan, contest = shown.plan, shown.contest
    spots = [
        spot
        for spot, fixture in plan.fixtures()
        if contest.is_open(fixture)
        and any(person in side for side in plan.line_up(fixture))
        and person not in contest.missing_from(fixture)
    ]
    return min(spots, key=lambda spot: (spot.stage != shown.stage, spot), default=None)


def _seat(shown: Shown, spot: Spot, person: Person) -> Seat:
    fixture = shown.plan.at(spot)
    own, other = sorted(shown.plan.line_up(fixture), key=lambda side: person not in side)
    return Seat(
        shown.fixture(spot),
        _("For third place") if fixture.third else shown.stage_name(spot.stage),
        side_label([shown.names[each] for each in own if each != person]),
        side_label([shown.names[each] for each in other]),
    )


def _why_not_now(shown: Shown, entrant: int | None) -> str:
    plan = shown.plan
    if entrant is None:
        return _("You have no fixture now.")
    if entrant in plan.withdrawn:
        return _("You have withdrawn from the tournament.")
    if shown.is_knockout:
        is_out = entrant in knocked_out(shown.contest)
        return _("You are knocked out.") if is_out else _("Your next opponent is not known yet.")
    if any(entrant in plan.at(spot).entrants for spot in shown.spots_in(shown.stage)):
        return _("You are done with this stage.")
    has_bye = plan.format is Format.SWISS and shown.label(entrant) in shown.resting
    return _("You have a bye in this stage. It counts as a win.") if has_bye else _("You sit this stage out.")
