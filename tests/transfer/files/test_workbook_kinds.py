"""An .ods and an .xls read as an .xlsx does. LibreOffice 7.4 saved the samples."""

import io
import struct
import subprocess
import sys
from datetime import timedelta

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from scoring.transfer.files.source import FileKind, kind_of
from scoring.transfer.files.workbook_grids import workbook_grids
from tests.cast import EXAMPLES
from tests.transfer.books import archive, cell, number, ods, record, row, section, shared_texts, sheets, xls
from tests.transfer.in_and_out import workbook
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
    assert kind_of(io.BytesIO(path.read_bytes())) is FileKind.WORKBOOK


@each_kind
def test_each_gives_the_same_text_in_the_same_rows(path):
    truth = {11: "truth|1"} if path.suffix == ".ods" else {}  # That file holds it as a number.
    assert sheets(path.read_bytes()) == {
        "Клітинки": {**dict(enumerate(ROWS, 1)), **truth, 60_000: "far"},
        "Схована": {},
        "Порожня": {},
        "Остання": {2: "|end"},
    }


@each_kind
def test_a_hidden_sheet_is_said_to_be_so(path):
    grids = workbook_grids(io.BytesIO(path.read_bytes()))
    assert [grid.name for grid in grids if grid.is_hidden] == ["Схована"]


SCORES = [(0, 57), (23, 59), (24, 0), (33, 5), (104, 57), (120, 0), (199, 59)]
AS_TIMES = {index: f"{hours}:{minutes:02}:00" for index, (hours, minutes) in enumerate(SCORES, 1)}
AS_DAYS = [(hours * 60 + minutes) / (24 * 60) for hours, minutes in SCORES]
FROM_1904 = record(0x0022, b"\1\0")


def formatted(values, number_format, epoch=WINDOWS_EPOCH):
    book, stream = Workbook(), io.BytesIO()
    book.epoch = epoch
    for index, value in enumerate(values, 1):
        book.active.cell(index, 1, value).number_format = number_format
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH], ids=["1900", "1904"])
@pytest.mark.parametrize("number_format", ["[h]:mm", "[h]:mm:ss", "h:mm"])
def test_a_score_taken_for_a_time_in_an_xlsx(number_format, epoch):
    assert sheets(formatted(AS_DAYS, number_format, epoch))["Sheet"] == AS_TIMES


@pytest.mark.parametrize("settings", [b"", FROM_1904], ids=["1900", "1904"])
@pytest.mark.parametrize("style", [2, 3], ids=["h:mm", "[h]:mm:ss"])
def test_a_score_taken_for_a_time_in_an_xls(style, settings):
    cells = b"".join(number(index, 0, days, style) for index, days in enumerate(AS_DAYS))
    assert sheets(xls(cells, settings))["S"] == AS_TIMES


def test_a_score_taken_for_a_time_in_an_ods():
    rows = "".join(duration(f"PT{hours:02}H{minutes:02}M00S") for hours, minutes in SCORES)
    assert sheets(ods(rows))["S"] == AS_TIMES


def test_a_record_in_a_cell_formatted_for_dates_is_no_time():
    assert sheets(formatted([104], "dd.mm.yyyy"))["Sheet"] == {1: "1900-04-13"}


def strict(rows):
    """As Excel saves a Strict Open XML Spreadsheet. Style 1 is a date's, and 2 a time's."""
    names = "http://purl.oclc.org/ooxml"
    main, relations = f'xmlns="{names}/spreadsheetml/main"', f"{names}/officeDocument/relationships"

    def related(**targets):
        listed = "".join(
            f'<Relationship Id="{kind}" Type="{relations}/{kind}" Target="{target}"/>'
            for kind, target in targets.items()
        )
        package = "http://schemas.openxmlformats.org/package/2006/relationships"
        return f'<Relationships xmlns="{package}">{listed}</Relationships>'

    return archive(
        {
            "[Content_Types].xml": "<Types/>",
            "_rels/.rels": related(officeDocument="xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook {main} xmlns:r="{relations}" conformance="strict">'
            '<workbookPr dateCompatibility="0"/>'
            '<sheets><sheet name="S" sheetId="1" r:id="worksheet"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": related(
                worksheet="worksheets/sheet1.xml", styles="styles.xml", sharedStrings="sharedStrings.xml"
            ),
            "xl/styles.xml": f"<styleSheet {main}><cellXfs>"
            '<xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs></styleSheet>',
            "xl/sharedStrings.xml": f"<sst {main}><si><t>Оля</t></si></sst>",
            "xl/worksheets/sheet1.xml": f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def test_a_strict_workbook():
    cells = (
        '<c r="A2" s="1" t="d"><v>2026-05-09</v></c>'
        '<c r="B2" s="1" t="d"><v>2026-05-09T18:30:00.000</v></c>'
        '<c r="C2" s="2" t="d"><v>18:30:00.000</v></c>'
        '<c r="D2" s="2" t="d"><v>PT104H57M00S</v></c>'
        '<c r="E2" t="s"><v>0</v></c><c r="F2"><v>104</v></c>'
    )
    assert sheets(strict(f'<row r="2">{cells}</row>')) == {
        "S": {2: "2026-05-09|2026-05-09 18:30:00|18:30:00|104:57:00|Оля|104"}
    }


def test_a_duration_of_a_day_is_no_date():
    assert sheets(workbook(S=[[timedelta(hours=24)]]))["S"] == {1: "24:00:00"}


def duration(value):
    return row(cell("?", attributes=f'office:value-type="time" office:time-value="{value}"'))


ODS_ROWS = {
    "repeated rows": (row(cell(), 3) + row(cell("a"), 2) + row(cell("b")), {4: "a", 5: "a", 6: "b"}),
    "an empty sheet's worth": (row(cell("a")) + row(cell(times=16_384), 1_048_575), {1: "a"}),
    "a blank margin": (row(cell(), 2) + row(cell(times=2) + cell("a")), {3: "||a"}),
    "repeated columns": (row(cell("a", 16_384)), {1: "|".join("a" * 200)}),
    "repeated spaces": (row(cell('a<text:s text:c="20"/>b<text:tab/>c')), {1: "a b c"}),
    "a line break": (row(cell("a<text:line-break/>b  c")), {1: "a\nb c"}),
    "a long text": (row(cell("a" * 50_000)), {1: "a" * 1000}),
    "text under a merge": (
        row(cell("a") + cell("x", 2, tag="covered-table-cell") + cell("b")),
        {1: "a|x|x|b"},
    ),
    "a comment": (row(cell("a<office:annotation><text:p>x</text:p></office:annotation>")), {1: "a"}),
    "grouped rows": (
        f"<table:table-header-rows>{row(cell('a'))}</table:table-header-rows>"
        f"<table:table-row-group>{row(cell('b'))}</table:table-row-group>",
        {1: "a", 2: "b"},
    ),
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
    "formatted to the last row": (
        xls(record(0x0200, struct.pack("<IIHH2x", 0, 65_536, 0, 256)) + number(0, 0, 1)),
        {1: "1"},
    ),
    "a chart's own cells": (xls(number(0, 0, 1) + section(0x0020, number(0, 0, 9))), {1: "1"}),
    "dates from 1904": (xls(number(0, 0, 44_689, style=1), FROM_1904), {1: "2026-05-09"}),
    "no such date": (xls(number(0, 0, 1e300, style=1)), {1: "1e+300"}),
    "a typed error": (xls(record(0x0205, struct.pack("<6xBB", 0x17, 1))), {1: "#REF!"}),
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
        "import sys, django; django.setup(); import scoring.urls;"
        "print(*{'chardet', 'openpyxl', 'psutil', 'python_calamine'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "\n"
