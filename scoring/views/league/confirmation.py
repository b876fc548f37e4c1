from django.http import HttpRequest, HttpResponse

from scoring.views.access import Visit
from scoring.views.error_pages import resent_fields
from scoring.views.league.frame import league_page


def confirmation(request: HttpRequest, visit: Visit, action: str, warning: str) -> HttpResponse | None:
    """The question to ask first, or None once it is answered. Only for what has no Undo."""
    if request.POST.get("confirmed") == "yes":
        return None
    context = {"title": action, "warning": warning, "resend": resent_fields(request)}
    return league_page(request, visit, "league/confirm.html", context)
