"""A page's title, and what a messenger shows for its link (Open Graph).

No tag holds the page's address, since that may hold a key. WhatsApp wants `og:url`, so it is the site's root.
The picture is a fixed one, since cards are drawn on the phone and the server has no fonts.
"""

from html import unescape

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.safestring import SafeString
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from scoring.party.queries.sheet import Sheet
from scoring.party.wording.rounds import labelled, records_text, side_label

register = template.Library()

LONGEST_DESCRIPTION = 200


@register.simple_block_tag(takes_context=True)
def titled(context: template.Context, content: str) -> SafeString:
    """Only a league that anyone may watch is described. Every other page previews as the app itself."""
    request, visit = context["request"], context.get("visit")
    # `get_host` may raise, and an error page must not.
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.headers.get('Host', 'localhost')}"
    title = " ".join(unescape(content).split())
    preview = {"title": _("Kozel Scores"), "description": _("You play. We keep the score.")}
    if visit and not visit.league.closed:
        description = Truncator(_describe(context)).chars(LONGEST_DESCRIPTION)
        preview = {"title": title or str(visit.league), "description": description}
    elif visit and request.path == visit.league.get_absolute_url():
        # A link with a key leads here, and a messenger that keeps cookies may show the title itself.
        title = _("Closed league")
    preview |= {"url": f"{origin}/", "image": origin + static("img/preview.png")}
    return render_to_string("_title.html", {"title": title, "preview": preview})


def _describe(context: template.Context) -> str:
    card, sheet = context.get("card"), context.get("sheet")
    if isinstance(card, dict):
        return " · ".join(filter(None, card["text"].splitlines()))
    if sheet:
        return f"{_how_it_stands(sheet)} · {context['visit'].league}"
    return _("Our dominoes: the score, the standings and who is the goat.")


def _how_it_stands(sheet: Sheet) -> str:
    if sheet.party.deleted:
        return _("This party is deleted")
    score = capfirst(records_text(sheet.tally.shown))
    if not sheet.party.counts:
        return f"{score} · {_('In play') if sheet.in_play else _('Abandoned')}"
    goats = [side_label(labelled(sheet.seats)[side]) for side in sheet.tally.goats]
    heading = _("Goats") if len(goats) > 1 else _("Goat")
    return f"{score} · {heading}: {', '.join(goats)}"
