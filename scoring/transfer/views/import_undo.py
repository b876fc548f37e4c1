"""Undoing an import, on the web."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.heavy_work import leave_to_worker
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.league_page import confirmation
from scoring.models import Import
from scoring.transfer.services.imports import undo_import
from scoring.transfer.services.reassigning import effect_of_undoing


@league_view(Role.OWNER)
@require_POST
def undo(request: HttpRequest, visit: Visit, import_id: int) -> HttpResponse:
    job = Import.objects.filter(pk=import_id).first()  # None once an earlier tap has undone it.
    if job and (job.league_id != visit.league.pk or job.state == Import.State.RUNNING):
        raise Http404
    if job and job.state == Import.State.DONE:
        warning = _warning(job)
        if question := confirmation(request, visit, _("Undo the import"), warning):
            return question
    if job:
        leave_to_worker(visit.league.slug)
        job.league = visit.league
        undo_import(job)
    messages.success(request, _("The import is undone."))
    return redirect("files", visit.league.slug)


def _warning(job: Import) -> str:
    effect = effect_of_undoing(job)
    if effect.erased:
        erased = _("Parties from “%(file)s” that will be erased, with any corrections made since: %(count)d.")
        sentences = [erased % {"file": job.file_name, "count": effect.erased}]
    else:
        sentences = [_("No party from “%s” will be erased.") % job.file_name]
    if effect.held_later:
        sentences.append(_("Parties that stay, because a later file has them too: %d.") % effect.held_later)
    if effect.perhaps_held_later:
        perhaps = _(
            "Parties that stay until the later imports are undone, since those may have them too: %d."
        )
        sentences.append(perhaps % effect.perhaps_held_later)
    return " ".join([*sentences, _("All other parties stay as they are now.")])
