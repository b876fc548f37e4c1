"""An .ods and an .xls read as an .xlsx does. LibreOffice 7.4 saved the samples."""

import io
import struct
import subprocess
import sys
from datetime import timedelta

import pytest

from scoring.transfer.source import Kind, kind_of
from tests.cast import EXAMPLES
from tests.transfer.books import cell, number, ods, record, row, section, shared_texts, sheets, xls
from tests.transfer.files import workbook
from tools.server import ROOT

SAMPLES = [EXAMPLES / f"workbooks/cells.{ending}" for ending in ("xlsx", "ods", "xls")]
each_kind = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.suffix)
ROWS = [
    "date|2026-05-09",
    "moment|2026-05-09 18:30:00",
    "time|8:05:00",
    "duration|104:57:00",
    "clock past a day|104:57:00",
    "rounded|0:01:00",
    "negative|-36:00:00",
    "whole|104",
    "fraction|0.3",
    "percent|0.5",
    "truth|True",
    "sum|104",
    "joined|Оля + Іван",
    "division|#DIV/0!",
    "missing|#N/A",
    "nothing",
    "commented|57",
    "lines|Оля\nІван",
    "spaces|<A> & B",
    "runs|Ґанна",
    "link|Євген",
    "like a duration|PT1H",
    "merged|A||B",
    "equal|7|7|7",
]
ZERO = 'office:value-type="float" office:value="0"'


@each_kind
def test_each_is_a_workbook(path):
    assert kind_of(io.BytesIO(path.read_bytes())) is Kind.WORKBOOK


@each_kind
def test_each_gives_the_same_text_in_the_same_rows(path):
    assert sheets(path.read_bytes()) == {
        "Клітинки": {**dict(enumerate(ROWS, 1)), 60_000: "far"},
        "Схована": {},
        "Порожня": {},
        "Остання": {2: "|end"},
    }


def test_a_duration_of_a_day_is_no_date():
    assert sheets(workbook(S=[[timedelta(hours=24)]]))["S"] == {1: "24:00:00"}


def duration(value):
    return row(cell("?", attributes=f'office:value-type="time" office:time-value="{value}"'))


ODS_ROWS = {
    "repeated rows": (row(cell(), 3) + row(cell("a"), 2) + row(cell("b")), {4: "a", 5: "a", 6: "b"}),
    "an empty sheet's worth": (row(cell("a")) + row(cell(times=16_384), 10**12), {1: "a"}),
    "far corners": (
        row(cell("a")) + row(cell(), 1_048_574) + row(cell("b") + cell(times=16_382) + cell("c")),
        {1: "a", 1_048_576: "b"},
    ),
    "repeated columns": (row(cell("a", 10**12)), {1: "|".join("a" * 200)}),
    "repeated spaces": (row(cell('a<text:s text:c="2000000000"/>b<text:tab/>c')), {1: "a b c"}),
    "a line break": (row(cell("a<text:line-break/>b\n  c")), {1: "a\nb c"}),
    "a long text": (row(cell("a" * 50_000)), {1: "a" * 1000}),
    "text under a merge": (row(cell("a") + cell("x", 2, tag="covered-table-cell") + cell("b")), {1: "a|||b"}),
    "a comment": (row(cell("a<office:annotation><text:p>x</text:p></office:annotation>")), {1: "a"}),
    "grouped rows": (
        f"<table:table-header-rows>{row(cell('a'))}</table:table-header-rows>"
        f"<table:table-row-group>{row(cell('b'))}</table:table-row-group>",
        {1: "a", 2: "b"},
    ),
    "an unmarked error": (row(cell("#REF!", attributes=f'table:formula="x" {ZERO}')), {1: "#REF!"}),
    "a numbered error": (row(cell("Err:502", attributes=f'table:formula="x" {ZERO}')), {1: "Err:502"}),
    "an error with no text": (row(cell(attributes='office:value-type="error"')), {1: "#VALUE!"}),
    "a narrow column": (row(cell("###", attributes=f'table:formula="x" {ZERO}')), {1: "0"}),
    "a duration in days": (duration("P4DT8H57M"), {1: "104:57:00"}),
    "the day's last moment": (duration("PT23H59M59.9S"), {1: "24:00:00"}),
    "many rows": (
        "".join(row(cell(str(each))) for each in range(1, 4500)),
        {each: str(each) for each in range(1, 4500)},
    ),
}


@pytest.mark.parametrize(("rows", "expected"), ODS_ROWS.values(), ids=ODS_ROWS)
def test_what_an_ods_may_hold(rows, expected):
    assert sheets(ods(rows))["S"] == expected


FIRST_SHARED_TEXT = record(0x00FD, bytes(10))
XLS_ROWS = {
    "far corners": (
        xls(number(0, 0, 1) + number(65_535, 0, 2) + number(65_535, 255, 3)),
        {1: "1", 65_536: "2"},
    ),
    "a chart's own cells": (xls(number(0, 0, 1) + section(0x0020, number(0, 0, 9))), {1: "1"}),
    "dates from 1904": (xls(number(0, 0, 44_689, style=1), record(0x0022, b"\1\0")), {1: "2026-05-09"}),
    "no such date": (xls(number(0, 0, 1e300, style=1)), {1: "#VALUE!"}),
    "a typed error": (xls(record(0x0205, struct.pack("<6xBB", 0x17, 1))), {1: "#REF!"}),
    "a broken named formula": (xls(number(0, 0, 1), record(0x0018, b"\xff" * 20)), {1: "1"}),
    "a text in two pieces": (
        xls(
            FIRST_SHARED_TEXT,
            shared_texts(1, b"\4\0\0A ") + record(0x003C, b"\1" + "Ян".encode("utf-16-le")),
        ),
        {1: "A Ян"},
    ),
}


@pytest.mark.parametrize(("content", "expected"), XLS_ROWS.values(), ids=XLS_ROWS)
def test_what_an_xls_may_hold(content, expected):
    assert sheets(content)["S"] == expected


def test_the_libraries_are_loaded_on_demand():
    script = (
        "import sys, scoring.transfer.workbook_grids;"
        "print(*{'olefile', 'openpyxl', 'python_calamine', 'xlrd'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "\n"
