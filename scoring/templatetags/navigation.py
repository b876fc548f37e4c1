"""The parts of a page that lead back to it."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language

from scoring.core.views.error_pages import resent_fields
from scoring.core.views.navigation import page_of

register = template.Library()
register.filter("own_page", page_of)

# Left out of a repeat, so that a question is asked again and never answered.
_ANSWERS = ("confirmed", "asked", "checked", "consent", "replaces")


@register.filter
def leading_back(address: str, request: HttpRequest) -> str:
    """A button's address, with the page that a refusal should lead back to."""
    return f"{address}{'&' if '?' in address else '?'}{urlencode({'back': page_of(request)})}"


@register.inclusion_tag("_language_switch.html", takes_context=True)
def language_switch(context: template.RequestContext) -> dict[str, Any]:
    """A question or a refused form comes again in the other language, since its post is repeated.

    An error page's post is never repeated: it may be another site's.
    """
    request = context.request
    languages = [each for each in settings.LANGUAGES if each[0] != get_language()]
    if request.method == "POST" and "page_to_reopen" not in context:
        typed = [field for field in resent_fields(request) if field[0] not in _ANSWERS]
        return {
            "languages": languages,
            "action": request.get_full_path(),
            "resend": [("again", urlencode(typed))],
        }
    page = context.get("page_to_reopen") or page_of(request)
    return {"languages": languages, "action": reverse("switch_language"), "resend": [("next", page)]}
