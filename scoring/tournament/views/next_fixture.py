"""Where, with whom and against whom one player plays next."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.names import sort_key
from scoring.party.wording.rounds import side_label
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Person, Spot
from scoring.tournament.engine.standings import knocked_out
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card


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


def everyone(shown: ShownTournament) -> list[tuple[str, str]]:
    """Each id with its name, in Ukrainian order."""
    people = sorted(shown.plan.people, key=lambda person: sort_key(shown.names[person]))
    return [(str(person), shown.names[person]) for person in people]


def whereabouts(shown: ShownTournament, person: Person) -> Whereabouts:
    plan = shown.plan
    entrant = next((index for index, people in enumerate(plan.entrants) if person in people), None)
    row = next((row for row in shown.rows if row.entrant == entrant and shown.has_results), None)
    has_played = any(each.played for each in shown.standings if each.entrant == entrant)
    standing = (
        _("Place: %(place)s. Wins: %(wins)s.") % row._asdict() if row and row.place and has_played else ""
    )
    spot = None if shown.is_over else _next_spot(shown, person)
    is_now = spot and (shown.is_knockout or spot.stage <= shown.stage)
    remark = "" if is_now or shown.is_over else _why_not_now(shown, entrant)
    if entrant in shown.champion_entrants:
        remark = _("You have won the tournament!")
    return Whereabouts(shown.names[person], standing, remark, spot and _seat(shown, spot, person))


def _next_spot(shown: ShownTournament, person: Person) -> Spot | None:
    """The one that has a table. Then the present stage's, since a result may only be waiting for a signal."""
    plan, contest = shown.plan, shown.contest
    spots = [
        spot
        for spot, fixture in plan.fixtures()
        if (contest.is_in_play(fixture) if plan.ended_early else contest.is_open(fixture))
        and person in plan.people_at(fixture)
        and person not in contest.missing_from(fixture)
    ]
    seated = [spot for spot in spots if plan.is_called(spot.stage) and plan.at(spot).table]
    return min(seated or spots, key=lambda spot: (spot.stage != shown.stage, spot), default=None)


def _seat(shown: ShownTournament, spot: Spot, person: Person) -> Seat:
    fixture = shown.plan.at(spot)
    own, other = sorted(shown.contest.line_up(fixture), key=lambda side: person not in side)
    return Seat(
        card(shown, spot),
        _("For third place") if fixture.third else shown.stage_name(spot.stage),
        side_label([shown.names[each] for each in own if each != person]),
        side_label([shown.names[each] for each in other]),
    )


def _why_not_now(shown: ShownTournament, entrant: int | None) -> str:
    plan = shown.plan
    if entrant is None or plan.ended_early:
        return _("You have no fixture now.")
    if entrant in plan.withdrawn:
        return _("You have withdrawn from the tournament.")
    if shown.is_knockout:
        if entrant in knocked_out(shown.contest):
            return _("You are knocked out.")
        has_ended = any(entrant in plan.at(spot).entrants for spot in shown.spots_in(shown.planned - 1))
        return _("You have no fixture now.") if has_ended else _("Your next opponent is not known yet.")
    if shown.label(entrant) in shown.resting and plan.format is Format.SWISS:
        return _("You have a bye in this stage. It counts as a win once the others have played.")
    fixtures = (plan.at(spot) for spot in shown.spots_in(shown.stage))
    if any(entrant in each.entrants and not shown.is_called_off(each) for each in fixtures):
        return _("You are done with this stage.")
    return _("You sit this stage out.")
