"""What every step of an import shows."""

from collections.abc import Container
from typing import Any
from uuid import uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scoring import limits
from scoring.core.services.rate_limits import create_code
from scoring.core.views.http import uuid_or_none
from scoring.core.views.navigation import page_of
from scoring.models import League
from scoring.transfer.forms.answers import CHOSEN, SAME_AS, answers_in


def import_page(
    request: HttpRequest,
    league: League,
    step: str,
    context: dict[str, Any],
    status: int = 200,
    asked: Container[str] = (),
) -> HttpResponse:
    """`asked` has the keys of the questions that this step shows. Other answers travel on, hidden."""
    carried = ("time_zone", "code") if step == "preview" else ("time_zone", "code", SAME_AS)
    context |= {
        "league": league if league.pk else None,
        "id": uuid_or_none(request.POST.get("id")) or uuid4(),
        "answered": [
            *((name, value) for name, value in request.POST.items() if name.startswith(carried)),
            *((CHOSEN + key, answer) for key, answer in answers_in(request.POST).items() if key not in asked),
        ],
        "is_for_another_page": not page_of(request).startswith(request.path),
        "asks_code": create_code() and league.pk is None,
        "most_bytes": limits.UPLOAD_BYTES,
    }
    return render(request, f"transfer/{step}.html", context, status=status)
