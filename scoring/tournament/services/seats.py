"""What a tournament allows when the seats of one of its parties are corrected."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.models import Party
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.seats import mixes_sides
from scoring.tournament.queries.lookup import fixture_in, tournaments_of


def check_sides_stay_apart(party: Party, seats: Sequence[Sequence[int]]) -> None:
    """Only in a mixer can a result go to other partners than were drawn."""
    for tournament in tournaments_of(party).exclude(format=Format.MIXER):
        found = fixture_in(tournament, party)
        if found is None:
            continue
        plan, fixture = found.state.plan, found.state.plan.at(found.spot)
        if mixes_sides(plan, fixture, seats):
            names = Names(party.league)
            one, other = (side_label([names[person] for person in side]) for side in plan.line_up(fixture))
            message = _(
                "In the tournament “%(name)s” this party is between %(one)s and %(other)s, so their players "
                "cannot be mixed. If other pairs played it, delete it and enter theirs as a new party."
            )
            raise Refusal(message % {"name": tournament.name, "one": one, "other": other})
