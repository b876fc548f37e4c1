"""Small notebooks, in which a line break is written as ` | `."""

import pytest

from scoring.core.errors import Refusal
from scoring.transfer.questions import Unanswered
from tests.transfer.in_and_out import read, read_clearly
from tests.transfer.tables.pages import line

HEADER = "Дата;Пара 1;Очки 1;Пара 2;Очки 2"
ROW, OTHER_ROW = "A + C;104;B + D;57", "A + C;33;B + D;110"
PARTY, OTHER_PARTY = "A+C B+D 104:57", "A+C B+D 33:110"


def content_of(notebook):
    return notebook.replace(" | ", "\n") if isinstance(notebook, str) else notebook


def lines(notebook, **answers):
    parties = read_clearly(content_of(notebook), **answers).parties
    return [line(each.started, each.seats, each.result, each.goat) for each in parties]


def warnings(notebook, league=None, **answers):
    return read(content_of(notebook), league, **answers).plan({}).warnings


def refusal(notebook, **answers):
    with pytest.raises(Refusal) as refused:
        read(content_of(notebook), **answers)
    assert not isinstance(refused.value, Unanswered)
    return str(refused.value)


def questions(notebook, league=None, **answers):
    with pytest.raises(Unanswered) as unanswered:
        read(content_of(notebook), league, **answers).plan({})
    return unanswered.value.questions


def asked(notebook, league=None, **answers):
    """Each open question as its flag and its choices, such as `row 3: party skip`."""
    return [
        f"{each.topic} {each.subject}".strip() + ": " + " ".join([*each.choices, each.form]).strip()
        for each in questions(notebook, league, **answers)
    ]
