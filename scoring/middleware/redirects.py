from django.http import HttpRequest, HttpResponseBase
from django_htmx.http import HttpResponseClientRedirect

from scoring.core.views.http import View, htmx_of


def let_htmx_redirect(get_response: View) -> View:
    """Views redirect as usual. htmx would follow unseen, and show the next page without its scripts."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if "Location" not in response or not htmx_of(request):
            return response
        opening = HttpResponseClientRedirect(response["Location"])
        opening.cookies = response.cookies
        return opening

    return middleware
