"""The parts of a page that lead back to it."""

from typing import Any

from django import template
from django.conf import settings
from django.utils.translation import get_language

from scoring.core.views.navigation import page_of

register = template.Library()
register.filter("own_page", page_of)


@register.inclusion_tag("_language_switch.html", takes_context=True)
def language_switch(context: template.RequestContext) -> dict[str, Any]:
    languages = [each for each in settings.LANGUAGES if each[0] != get_language()]
    return {"languages": languages, "next": context.get("page_to_reopen") or page_of(context.request)}
