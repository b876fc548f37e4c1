"""What a party changed, as a fragment for its end screen and for the league's page."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.views.decorators.http import require_safe

from scoring.core.views.access import PartyVisit, Role, party_view
from scoring.models import League
from scoring.standings.queries.news import Headline, News, news_of, news_of_latest
from scoring.standings.wording.news import headline_text, signed

HEADLINES_SHOWN = 2
_LONGEST_NAME = 24  # Letters. Longer ones would push the end screen's buttons out of sight.
_ICONS = {
    "leader": "cup",
    "chief_goat": "goat",
    "streak": "flame",
    "streak_record": "flame",
    "streak_ended": "close",
    "first_dry": "check",
}


class NewsLine(NamedTuple):
    icon: str
    text: str
    names: str


@party_view(Role.WATCHER)
@require_safe
def of_party(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    return HttpResponse(_fragment(news_of(visit.league, visit.party.pk) if visit.party.counts else None))


def latest_news(league: League) -> SafeString:
    """Empty until the league has finished a party."""
    return _fragment(news_of_latest(league))


def _fragment(news: News | None) -> SafeString:
    if news is None:
        return SafeString()
    context = {
        "lines": [_line(headline) for headline in news.headlines[:HEADLINES_SHOWN]],
        "moves": [(move, signed(move.change)) for move in news.moves],
    }
    return render_to_string("news/_news.html", context)


def _line(headline: Headline) -> NewsLine:
    text = headline_text(headline.kind, headline.value, len(headline.names))
    names = ", ".join(Truncator(name).chars(_LONGEST_NAME) for name in headline.names)
    return NewsLine(_ICONS.get(headline.kind, "star"), text, names)
