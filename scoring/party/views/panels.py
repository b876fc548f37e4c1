"""What opens in the board's place on the party page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from scoring.core.queries.players import roster
from scoring.core.views.access import Role, Visit, league_view
from scoring.party.forms.new_party import NewPartyForm, PartyKind
from scoring.party.queries.parties import recent_players

_MOST_NAMES_OFFERED = 200  # The rest can still be typed, and would only weigh on the page.


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    """An open page takes the names from here anew when a player has been renamed."""
    return HttpResponse(render_panels(request, visit))


def render_panels(request: HttpRequest, visit: Visit) -> SafeString:
    return render_to_string("party/panels/all.html", _next_party_form(visit), request)


def _next_party_form(visit: Visit) -> dict[str, Any]:
    league = visit.league
    known = [player for player in roster(league) if not player.retired]
    chips = recent_players(league, known)
    others = [player for player in known if player not in chips] if len(known) <= _MOST_NAMES_OFFERED else []
    return {
        "league": league,
        "form": NewPartyForm(None, PartyKind.NEW, league.rules, {}),
        "chips": chips,
        "players": [{"id": player.pk, "name": player.name} for player in chips + others],
        "former_names": [
            {"name": former.name, "holder": {"id": former.player_id, "name": former.player.name}}
            # An older former name seats the player who had it, with no question.
            for former in league.former_names.select_related("player").order_by("-pk")[:_MOST_NAMES_OFFERED]
        ],
    }
