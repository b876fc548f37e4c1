"""What opens in the board's place on the party page."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from scoring.core.queries.players import roster
from scoring.core.views.access import Visit
from scoring.models import League
from scoring.party.forms.new_party import NewPartyForm, PartyKind
from scoring.party.queries.parties import named_rules, only_waited, recent_players

_MOST_NAMES_OFFERED = 200  # The rest can still be typed, and would only weigh on the page.


def render_panels(request: HttpRequest, visit: Visit) -> SafeString:
    league = visit.league
    form = NewPartyForm(None, PartyKind.NEW, league.rules, {})
    context = {"league": league, "form": form, "names": names_offered(league)}
    return render_to_string("party/panels/all.html", context, request)


def names_offered(league: League) -> dict[str, Any]:
    """As `static/js/party/players.js` reads them. Those who played lately come first."""
    known = [player for player in roster(league) if not player.retired]
    chips = recent_players(league, known)
    others = [player for player in known if player not in chips] if len(known) <= _MOST_NAMES_OFFERED else []
    return {
        "players": [{"id": player.pk, "name": player.name} for player in chips + others],
        "waited": only_waited(league),
        "rules": [rules.to_json() for rules in named_rules(league)],
        "formerNames": [
            {"name": former.name, "holder": {"id": former.player_id, "name": former.player.name}}
            # An older former name seats the player who had it, with no question.
            for former in league.former_names.select_related("player").order_by("-pk")[:_MOST_NAMES_OFFERED]
        ],
    }
