"""Error pages, and the same errors as JSON for a page that stays and says so."""

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from scoring.core.views.access import NoSuchParty, NoSuchTournament, ShutOut, was_admitted
from scoring.core.views.http import is_script, wants_json
from scoring.core.views.navigation import page_above, page_of
from scoring.core.wording.lost_rights import cause_withheld


def problem(request: HttpRequest, status: int, reason: str, title: str, message: str) -> HttpResponse:
    if _page_stays(request, reason):
        return JsonResponse({"reason": reason, "message": message}, status=status)
    needs_link = reason == "access" and not (status == 404 and was_admitted(request))
    context: dict[str, object] = {"title": title, "message": message, "offers_join": needs_link}
    context["is_shut_out"] = reason == "access" and not was_admitted(request)
    context["back"] = back = _way_back(request, status, reason)
    context["page_to_reopen"] = page_of(request) if request.method == "GET" else back or reverse("home")
    if request.method == "POST" and _may_be_resent(request, reason):
        context["resend"] = resent_fields(request)
    elif request.method == "GET" and reason == "busy":
        context["again"] = request.get_full_path()
    return render(request, "errors/problem.html", context, status=status)


def _page_stays(request: HttpRequest, reason: str) -> bool:
    """A form stays while the trouble may pass, to be sent again. A refusal takes its place."""
    is_refused_form = request.method == "POST" and reason in ("refused", "access", "missing")
    return wants_json(request) or (is_script(request) and not is_refused_form)


def _way_back(request: HttpRequest, status: int, reason: str) -> str | None:
    """None for a phone that is shut out of the league, and for a page with nothing above it but Home."""
    if reason == "access" and not was_admitted(request):
        return None
    if reason in ("access", "missing"):
        return page_above(request, is_gone=reason == "missing")
    return page_of(request) if request.method == "POST" or status == 405 else page_above(request)


def _may_be_resent(request: HttpRequest, reason: str) -> bool:
    if reason == "busy":  # Looking for files would make a busy server parse the upload.
        return request.content_type != "multipart/form-data"
    return reason in ("form", "server") and not request.FILES


def resent_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """What was typed, to be sent again from the page that answers it."""
    typed = ((name, value) for name, values in request.POST.lists() for value in values)
    return [(name, value) for name, value in typed if name != "csrfmiddlewaretoken"]


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    too_large = isinstance(exception, RequestDataTooBig)
    message = _("What was sent is too large.") if too_large else _("The request could not be read.")
    return problem(request, 400, "refused", _("That did not work"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "access", _("Not from this phone"), str(exception))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NoSuchParty):
        message = _("The server has no such party in this league.")
        return problem(request, 404, "missing", _("This party is not here"), message)
    if isinstance(exception, NoSuchTournament):
        message = _("This tournament has been deleted. Its parties stay in the league’s history.")
        return problem(request, 404, "missing", _("Nothing here"), message)
    if was_admitted(request):
        message = _("The league has no such page. What it showed may have been deleted.")
        return problem(request, 404, "access", _("Nothing here"), message)
    return problem(request, 404, "access", _("Nothing here"), cause_withheld())


def shut_out(request: HttpRequest, error: ShutOut) -> HttpResponse:
    """`proven` tells a script that it may go on asking, since its tries do not count as wrong links."""
    if _page_stays(request, "access"):
        return JsonResponse({"reason": "access", "message": str(error), "proven": True}, status=404)
    return problem(request, 404, "access", error.title, str(error))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    get_token(request)  # Sets a new cookie, so that the next try passes.
    message = _("This page had grown stale, or cookies are off. Nothing was saved yet.")
    # Offering to resend another site's form would do that site's work.
    ours = request.headers.get("Origin", "").partition("://")[2] == request.get_host()
    return problem(request, 403, "form" if ours or is_script(request) else "refused", _("Not saved"), message)
