"""The page on which an import asks all that is unclear in a file, and how it refuses a file."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from scoring.core.errors import Refusal
from scoring.core.views.http import UNPROCESSABLE
from scoring.models import League
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.grids import shortened
from scoring.transfer.forms.answers import role_choices
from scoring.transfer.forms.upload import Upload
from scoring.transfer.questions import BETWEEN_CELLS, MOST_SHOWN, Question, Questions, Topic
from scoring.transfer.tables.heading_words import Subject, meaning_of
from scoring.transfer.views.import_page import import_page

_ROLES_OF_SUBJECTS = {Subject.DATE: "date", Subject.TIME: "time", Subject.NOTE: "note"}
_MANY_REPEATS = 4  # As after a wrong year. One answer may then serve them all.


class QuestionCard(NamedTuple):
    question: Question
    rows: list[tuple[str, list[str]]]  # Each one's place and cells.
    typed: str
    columns: list[tuple[list[str], str]]  # Each one's first cells, and what it is said to be.


def ask(
    request: HttpRequest, league: League, upload: Upload, questions: Questions, faults: Sequence[str] = ()
) -> HttpResponse:
    """The open questions come first. `faults` are those of the file as the answers had it read."""
    unanswered = questions.open()
    shown = [*unanswered, *questions.answered][:MOST_SHOWN]
    repeats = questions.open(Topic.REPEAT)
    context = {
        "upload": upload,
        "faults": faults,
        "open_count": len(unanswered),
        "left_blank": "answering" in request.POST and bool(unanswered),
        "cards": list(map(_card, shown)),
        "more_open": max(len(unanswered) - MOST_SHOWN, 0),
        "for_all_repeats": repeats[0].choices if len(repeats) >= _MANY_REPEATS else None,
        "roles": role_choices(),
    }
    asked = {question.key for question in shown}
    is_refused = faults or any(question.fault for question in shown)
    return import_page(request, league, "questions", context, UNPROCESSABLE if is_refused else 200, asked)


def refuse(
    request: HttpRequest, league: League, refusal: Refusal, status: int = UNPROCESSABLE
) -> HttpResponse:
    rows = refusal.first_rows if isinstance(refusal, BadFile) else []
    context = {"faults": str(refusal).splitlines(), "first_rows": shortened(rows)}
    return import_page(request, league, "choose", context, status)


def _card(question: Question) -> QuestionCard:
    typed = "" if question.said in question.choices else question.said
    roles = dict(enumerate(typed.split(",")))
    columns = [
        (list(filter(None, cells)), roles.get(index, "") if typed else _role_by_heading(cells[0]))
        for index, cells in enumerate(zip_longest(*question.sample, fillvalue=""))
    ]
    rows = [(place, text.split(BETWEEN_CELLS)) for place, text in question.rows_shown]
    return QuestionCard(question, rows, typed, columns)


def _role_by_heading(heading: str) -> str:
    meaning = meaning_of(heading)
    return _ROLES_OF_SUBJECTS.get(meaning.subject, "") if meaning and meaning.subject else ""
