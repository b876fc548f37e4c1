from django.http import HttpRequest, HttpResponse

from scoring.core.forms.stale import seen_in
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Visit
from scoring.core.views.error_pages import resent_fields
from scoring.core.views.league_page import league_page


def confirmation(
    request: HttpRequest, visit: Visit, action: str, warning: str, *, more: str = "", **hidden: str
) -> HttpResponse | None:
    """The question to ask first, or None once it is answered. Only for what has no Undo, or changes much.

    It is asked again if the warning is no longer the one that was read, as after a change of name.
    `more` names a button that does the action and more, which `wants_more` tells from the plain one.
    """
    is_answer = request.POST.get("confirmed") in ("yes", "more")
    if is_answer and question_seen(request).showed("warning", warning):
        return None
    fields = dict(resent_fields(request)) | hidden | {"asked": str(Seen.of({"warning": warning}))}
    fields.pop("confirmed", None)
    context = {"title": action, "warning": warning, "resend": list(fields.items()), "again": is_answer}
    return league_page(request, visit, "league/confirm.html", context | {"more": more})


def wants_more(request: HttpRequest) -> bool:
    return request.POST.get("confirmed") == "more"


def question_seen(request: HttpRequest) -> Seen:
    return seen_in(request, "asked")
