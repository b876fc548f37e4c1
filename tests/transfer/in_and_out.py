"""Files in and out of a league, in memory."""

import io
import json

from openpyxl import Workbook

from scoring.models import League
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from scoring.transfer.exports.writers import WRITERS
from scoring.transfer.importing import carry_out, read_file
from scoring.transfer.questions import Questions, answer_key
from tests.cast import EXAMPLES

CLEAN = (EXAMPLES / "results.csv").read_text(encoding="utf-8")
HEADER = "date,side 1,score 1,side 2,score 2\n"


def read(content, league=None, **answers):
    """The answers are as the command's flags take them, as in `row="2=skip"`, or lists of such."""
    given = {}
    for flag, values in answers.items():
        for value in values if isinstance(values, list) else [values]:
            subject, _equals, answer = str(value).rpartition("=")
            given[answer_key(flag.replace("_", "-"), subject)] = answer
    content = json.dumps(content) if isinstance(content, dict) else content
    stream = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return read_file(stream, "notebook.csv", league or League(), Questions(given))


def read_clearly(content, **answers):
    """The file, which leaves no question open."""
    reading = read(content, **answers)
    reading.questions.raise_any()
    return reading.file


def parties(content, **answers):
    return [(each.started, each.seats, each.result) for each in read_clearly(content, **answers).parties]


def bring_in(content, league=None, same_as=None, **answers):
    return carry_out(read(content, league, **answers), same_as or {})


def take_out(league, kind="json"):
    stream = io.BytesIO()
    WRITERS[kind](League.objects.get(pk=league.pk), stream)
    return stream.getvalue()


def table(league):
    rows = standings(League.objects.get(pk=league.pk), ALL_TIME)
    return [(row.names, row.played, row.won, row.goats, row.dry, row.rating) for row in rows]


def league_file(*parties, **top):
    usual = {"started": "2026-05-09", "sides": [["A"], ["B"]]}
    return {"format": "kozel-league", "version": 1, "parties": [usual | party for party in parties]} | top


def workbook(**sheets):
    book, stream = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()
