"""Lets the browser's Back and the language switch pass through pages that answered a post."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect, QueryDict
from django.utils import translation

from scoring.core.views.http import View, set_lasting_cookie
from scoring.core.views.navigation import page_in_place_of_button

_CHOSEN = "kozel.language"


class ReopenAnswers:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if language := request.META.get(_CHOSEN):
            set_lasting_cookie(response, settings.LANGUAGE_COOKIE_NAME, language)
        return response

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponseBase | None:
        """After `plain/answered.js`, Back asks for such a page with a GET."""
        if request.method == "GET" and (page := page_in_place_of_button(request)):
            return HttpResponseRedirect(page)
        _unpack_language_switch(request)
        return None


def _unpack_language_switch(request: HttpRequest) -> None:
    """On such a page the switch posts to the page itself, with the post to repeat packed into `again`.

    A redirect from `/language/` would be plainer, but WebKit loses the fields on the way.
    """
    language = request.POST.get("language")
    if "again" in request.POST and language in dict(settings.LANGUAGES):
        request.META[_CHOSEN] = language
        translation.activate(language)
        request.POST = QueryDict(request.POST.get("again"))
