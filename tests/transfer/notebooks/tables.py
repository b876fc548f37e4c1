"""Small notebooks, in which a line break is written as ` | `."""

import pytest

from scoring.refusal import Refusal
from tests.transfer.files import read
from tests.transfer.notebooks.pages import line

HEADER = "Дата;Пара 1;Очки 1;Пара 2;Очки 2"
ROW, OTHER_ROW = "A + C;104;B + D;57", "A + C;33;B + D;110"
PARTY, OTHER_PARTY = "A+C B+D 104:57", "A+C B+D 33:110"


def content_of(notebook):
    return notebook.replace(" | ", "\n") if isinstance(notebook, str) else notebook


def lines(notebook, **answers):
    parties = read(content_of(notebook), **answers).file.parties
    return [line(each.started, each.seats, each.result, each.goat) for each in parties]


def warnings(notebook, league=None, **answers):
    return read(content_of(notebook), league, **answers).plan({}).warnings


def refusal(notebook, **answers):
    with pytest.raises(Refusal) as refused:
        read(content_of(notebook), **answers)
    return str(refused.value)
