from collections.abc import Sequence

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scoring.rules.hands import Tile
from scoring.wording import rounds, settings

register = template.Library()
register.filter("side_label", rounds.side_label)
register.filter("rules_name", settings.rules_name)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def tile(drawn: Tile | Sequence[int]) -> SafeString:
    return format_html(
        '<svg class="tile" viewBox="0 0 30 60" role="img" aria-label="{0}-{1}">'
        '<use href="#bone"/><use href="#p{0}"/><use href="#p{1}" y="30"/></svg>',
        *drawn,
    )
