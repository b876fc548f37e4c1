"""How far an import or an export has got."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.heavy_work import progress_of


@require_safe
def show(request: HttpRequest) -> JsonResponse:
    """Only the page that made a ticket knows it. An unknown one may be another server's."""
    progress = progress_of(request.GET.get("ticket", ""))
    if progress is None:
        return JsonResponse({"stage": "", "done": 0, "total": 0})
    stage = progress.stage or _("Waiting for its turn")
    return JsonResponse({"stage": stage, "done": progress.done, "total": progress.total})
