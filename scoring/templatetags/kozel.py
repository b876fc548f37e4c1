from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scoring.models import League, Party, Side
from scoring.models.party import Status
from scoring.party.wording import rounds, settings
from scoring.rules.hands import Tile
from scoring.tournament.engine.formats import Format
from scoring.tournament.wording import labels

register = template.Library()
register.filter("side_label", rounds.side_label)
register.filter("rules_name", settings.rules_name)


@register.filter
def has_nameless_results(league: League) -> bool:
    return league.parties.filter(status=Status.FINISHED, deleted=False, sides__first=None).exists()


@register.filter
def labelled_sides(party: Party) -> list[tuple[Side, tuple[str, ...]]]:
    """Each with the names to show."""
    sides = list(party.sides.all())
    return list(zip(sides, rounds.labelled([side.names for side in sides]), strict=True))


@register.filter
def format_name(format: str) -> str:
    return str(labels.FORMAT_NAMES[Format(format)])


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.inclusion_tag("_tile.html")
def tile(halves: str) -> dict[str, Tile]:
    return {"tile": Tile(*map(int, halves))}
