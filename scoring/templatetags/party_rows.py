"""For a list that may name a party more than once."""

from uuid import UUID

from django import template
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def party_row_id(context: template.Context, uid: UUID | None) -> str:
    """The attribute that the party's way back leads to. Only its first row gets it."""
    given = context.render_context.get(__name__) or set()
    context.render_context[__name__] = given | {uid}
    return format_html('id="party-{}"', uid) if uid and uid not in given else ""
