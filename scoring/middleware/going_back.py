"""Lets the browser's Back pass through pages that answered a post."""

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from scoring.views.http import View
from scoring.views.way_back import page_in_place_of_button


def open_pages_for_buttons(get_response: View) -> View:
    """`plain/answered.js` makes Back ask for such a page with a GET. A program still gets its 405."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if is_browsing and (page := page_in_place_of_button(request)):
            return HttpResponseRedirect(page)
        return get_response(request)

    return middleware
