"""Lets the browser's Back and the language switch pass through pages that answered a post."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect, QueryDict

from scoring.views.http import View
from scoring.views.way_back import page_in_place_of_button


class ReopenAnswers:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        """After `plain/answered.js`, Back asks for such a page with a GET. A program still gets its 405."""
        is_browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if is_browsing and (page := page_in_place_of_button(request)):
            return HttpResponseRedirect(page)
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *_view: Any) -> None:
        """The language switch is redirected here, with the post to repeat packed into one field."""
        if request.method == "POST" and request.POST.get("again") == request.get_full_path():
            request.POST = QueryDict(request.POST.get("fields", ""))
