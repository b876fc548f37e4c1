import io
import json
import subprocess
import sys
import zipfile

import pytest
from openpyxl import load_workbook
from openpyxl.chart import BarChart

from scoring import limits
from scoring.core.errors import Refusal
from tests.prepared import migrated
from tests.transfer.books import cell, ods, row
from tests.transfer.in_and_out import CLEAN, HEADER, league_file, parties, read
from tests.transfer.swollen import (
    SHEET,
    WORKBOOK,
    tampered,
    with_parts,
    with_row,
    with_sheets,
    with_texts,
)
from tools.server import KOZEL, ROOT, environment


def faults(content):
    with pytest.raises(Refusal) as refused:
        read(content)
    return str(refused.value).splitlines()


def test_every_faulty_cell_is_named_by_row_column_and_value():
    rows = {
        ",A,101,B,5": "column “date”: The date is blank",
        "2026-05-09,A,,B,5": "column “score 1”: The score is blank",
        "2026-05-09,A,~50,B,5": "column “score 1”, “~50”",
        '2026-05-09,A,101,B,"36, 42"': "column “score 2”, “36, 42”",
        "2026-05-09,A,101,B,36, 42": "“36, 42”: The row has more cells",
        "2026-05-09,A + C,101,B + a,5": "column “side 2”, “B + a”: a already has a seat",
        "31.02.2026,A,101,B,5": "column “date”, “31.02.2026”: There is no such date",
        "26-05-09,A,101,B,5": "column “date”, “26-05-09”",
        "2026-05-09,A + C,101,B,5": "column “side 2”, “B”: One name faces a pair",
        "2026-05-09,#N/A,101,B + D,5": "column “side 1”, “#N/A”: The cell holds",
        "2026-05-09,A + C + E,101,B + D,5": "column “side 1”, “A + C + E”",
        "2026-05-09,A,0,B,0": "column “score 2”, “0”: Every record is 0",
        "2026-05-09,A,1.000,B,5": "column “score 1”, “1.000”",
        "2026-05-09,A,1.04E-02,B,5": "column “score 1”, “1.04E-02”",
        "2026-05-09,A,-3,B,5": "column “score 1”, “-3”",
        "2026-05-09,A,101,B": "column “score 2”: The score is blank",
    }
    found = faults("Title\n\n" + HEADER + "\n".join(rows))
    assert len(found) == len(rows)
    for number, (fault, words) in enumerate(zip(found, rows.values(), strict=True), 4):
        assert fault.startswith(f"Row {number}, {words}")


def test_slashed_dates_that_contradict_each_other():
    assert "“05/14/2026”" in faults(f"{HEADER}13/05/2026,A,101,B,5\n05/14/2026,A,101,B,5")[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (HEADER, "No parties"),
        (
            "date,side 1,score 1,side 2\n2026-05-09,A,101,B",
            "Could not find: a column with the score of each side.",
        ),
        ("// Our league\n" + json.dumps(league_file()), "not valid JSON: look at line 1"),
        (league_file({"rounds": [{"ending": " out "}]}), "Found “ out ”"),
        (b"\xff\xd8\xff\xe0" + bytes(range(256)), "a picture"),
        (bytes(range(256)) * 9, "neither a table"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "workbook is damaged"),
        (HEADER[:-1] + ",side 3,score 3\n2026-05-09,A+B,1,C+D,2,E+F,101", "A party is two pairs"),
        (WORKBOOK[:3000], "workbook is damaged"),
        (CLEAN.replace("\n", ",note\n", 1).replace(",57", ',57,"rain'), "Row 2 opens a quotation mark"),
        (CLEAN.replace("\n", ",note\n", 1).replace(",57", ',57,"a').replace(",45", ',45,b"'), "Row 2 opens"),
        (json.dumps(league_file({"result": [1, 2]}))[:-9], "cut off"),
        ('{"format": "kozel-league",\n "version": 1,,}', "line 2"),
        ('{"a":' * 100_000 + "1" + "}" * 100_000, "nested too deeply"),
        ("[" * 100_000 + "]" * 100_000, "nested"),
        ('{"version": 1, "version": 1}', "stands twice"),
        ({"parties": []}, "not a league file"),
        (league_file({"sides": "new shape"}, version=2), "Upgrade"),
        (league_file(version="1"), "version"),
        (league_file() | {"parties": {}}, "parties: Found"),
        (league_file(time_zone="../etc"), "no time zone"),
        (league_file(players=[{"name": "A"}, {"name": "B", "former_names": ["a"]}]), "listed twice"),
        (
            league_file({"rules": {"fish_tie": "toss"}}),
            "Party 1: rules: The setting fish_tie cannot be “toss”",
        ),
        (league_file({"rules": {"limt": 5}}), "no setting called “limt”"),
        (league_file({"started": "2026-05-09T18:30:00"}), "with its offset"),
        (league_file({"result": [0, 0]}), "no goat"),
        (league_file({"result": [101]}), "one number for each side"),
        (league_file({"sides": [["A"], ["a "]]}), "cannot sit twice"),
        (league_file({"sides": [["A"], ["\0"]]}), "control character"),
        (league_file({"note": "x" * 501}), "Too long"),
        (league_file({"start": {"writen": [1, 2]}}), "“writen”"),
        (
            league_file({"rounds": [{"ending": "out", "side": 0, "player": "B", "hands": [None, 5]}]}),
            "player",
        ),
        (league_file({"rounds": [{"ending": "fish", "hands": [1, 1]}] * 501}), "Too many rounds"),
        (league_file(*[{"id": "0" * 32}] * 2), "Party 2: An earlier party has the same id"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_the_message_names_the_cause(content, words):
    [fault] = faults(content)
    assert words in fault


@pytest.mark.parametrize("content", [CLEAN, league_file(*[{}] * 6)], ids=["table", "league file"])
def test_too_many_parties(monkeypatch, content):
    monkeypatch.setattr(limits, "PARTIES_IN_LEAGUE", 5)
    assert "Too many parties" in faults(content)[0]


TOO_LONG, MEMORY = "is far too long", "takes too much memory"
END = b"</worksheet>"
# Each is made only when its test runs.
HUGE = {
    "sheets": (lambda: with_sheets(limits.SHEETS), "too many sheets: the most is 5000"),
    "the last cell": (lambda: with_row(b'<c r="XFD1048576"><v>1</v></c>', 1_048_576), MEMORY),
    "a long cell": (lambda: HEADER + "a" * 1_000_000 + "\n", "Row 2 is far too long"),
    "a long quoted cell": (lambda: HEADER + f'"{"a" * 200_000}"\n', "Row 2 is far too long"),
    "a long line": (lambda: HEADER + '"a\nb"\n' + ("a" * 99 + ",") * 11_000, "Row 3 is far too long"),
    "a quote left open": (lambda: HEADER + '"a\n' + "2026-05-09,A,101,B,5\n" * 9000, "Row 2 opens a quot"),
    "separators": (lambda: HEADER + "," * 900_000, "Row 2 is far too long"),
    "a row of many lines": (lambda: HEADER + f'"{"a" * 1000}\n",' * 3000, "Row 2 is far too long"),
    "JSON text": (lambda: league_file(name="a" * 3_000_000), "too large"),
    "JSON texts": (lambda: league_file(name=["a" * 1000] * 3000), "too large"),
    "JSON number": (lambda: '{"version": ' + "1" * 3_000_000 + "}", "too large"),
    "JSON keys": (lambda: {f"{each:01000}": 1 for each in range(3000)}, "too large"),
}


@pytest.mark.parametrize(("make", "words"), HUGE.values(), ids=HUGE)
@pytest.mark.slow
def test_what_would_be_held_whole_is_refused(make, words):
    [fault] = faults(make())
    assert words in fault


UNTIDY = {
    "far right": (SHEET, b"</row>", b'<c r="XFD1" t="inlineStr"><is><t>x</t></is></c>'),
    "every column": (SHEET, b"</sheetData>", b'<row r="99">%s</row>' % (b'<c s="1"/>' * 16_384)),
    "formatted to the last row": (
        SHEET,
        b"</sheetData>",
        b'<row r="1048576"><c r="XFD1048576" s="1"/></row>',
    ),
    "longest cell": (SHEET, b"</row>", b'<c t="inlineStr"><is><t>%s</t></is></c>' % (b"a" * 50_000)),
    "merged": (SHEET, END, b'<mergeCells><mergeCell ref="F1:XFD1048576"/></mergeCells>'),
    "formula": (SHEET, b"<v>104", b"<f>100 &amp; 4</f>"),
    "reading aid": (SHEET, b'</is></c><c r="C4', b'<rPh sb="0" eb="1"><t>x</t></rPh>'),
    "properties": ("docProps/core.xml", b"</", b"<x/>" * 1_000_000),
}


@pytest.mark.parametrize("change", UNTIDY.values(), ids=UNTIDY)
def test_what_a_real_workbook_may_hold_is_passed_over(change):
    assert parties(tampered(*change)) == parties(WORKBOOK)


def test_a_part_that_is_not_read_may_be_large():
    records = ("xl/pivotCache/pivotCacheRecords1.xml", b"<r/>" * 2_000_000)
    links = ("xl/worksheets/_rels/sheet1.xml.rels", b"<Relationships>%s</Relationships>" % (b" " * 4_000_000))
    assert parties(with_parts([records, links])) == parties(WORKBOOK)


def test_a_sheet_that_is_only_a_chart_is_passed_over():
    book, stream = load_workbook(io.BytesIO(WORKBOOK)), io.BytesIO()
    book.active.print_title_rows = "3:3"  # Kept by the sheet's place among them all.
    book.create_chartsheet("Chart", 0).add_chart(BarChart())
    book.save(stream)
    assert parties(stream.getvalue()) == parties(WORKBOOK)


def test_a_shared_text_may_be_in_runs_and_hold_markup():
    inline = '<c r="B4" t="inlineStr"><is><t>Оля + Іван</t></is></c>'.encode()
    workbook = tampered(SHEET, b'<c r="C4"', b'<c r="B4" t="s"><v>1</v></c>')  # The later of the two counts.
    assert inline in zipfile.ZipFile(io.BytesIO(workbook)).read(SHEET)
    runs = (
        b'<si/><si><r><rPr><b/></rPr><t xml:space="preserve">&lt;A&gt; </t></r><r><t>&amp; "B"</t></r></si>'
    )
    assert parties(with_texts(runs, workbook))[0][1][0] == ("<A>", '"B"')


def write_long_row(path):
    path.write_bytes(with_row(b"<c/>" * 2_400_000))


def write_long_row_of_numbers(path):
    path.write_bytes(with_row(b"<c><v>1</v></c>" * 2_400_000))


def write_sparse_sheet(path):
    path.write_bytes(with_row(b'<c r="CA1000000"><v>1</v></c>', 1_000_000))


def write_repeats(path):
    path.write_bytes(ods(row(cell("a" * 1000, 90), 1_000_000)))


def write_merged_ranges(path):
    """Refused for a fault, after all of it has been read."""
    ranges = b"<mergeCells>%s</mergeCells>" % (b'<mergeCell ref="F1:G2"/>' * 500_000)
    path.write_bytes(tampered(SHEET, END, ranges, tampered(SHEET, b"104</v>", b"-")))


def write_one_text_everywhere(path):
    rows = b"<row>%s</row>" % (b'<c t="s"><v>0</v></c>' * 5) * 7000
    text = "<si><t>😀  %s</t></si>" % ("a" * 30_000)
    path.write_bytes(with_texts(text.encode(), tampered(SHEET, b"</sheetData>", rows)))


def write_bomb(path):
    with (
        zipfile.ZipFile(io.BytesIO(WORKBOOK)) as real,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb,
    ):
        for name in real.namelist():
            with bomb.open(name, "w", force_zip64=True) as part:
                part.write(real.read(name))
                for _ in range(2100 * name.endswith("sheet1.xml")):
                    part.write(b" " * limits.MEGABYTE)


def write_oversized(path):
    with path.open("wb") as stream:
        stream.truncate(limits.FILE_BYTES + 1)


MONSTROUS = {
    "bomb": (write_bomb, "unpacks to more than 200 MB"),
    "oversized": (write_oversized, "the most is 200 MB"),
    "cut off": (lambda path: path.write_bytes(b'{"parties": [' + b"[], " * 15_000_000), "cut off"),
    "wide": (lambda path: path.write_bytes(b'{"name": [' + b"[]," * 7_000_000 + b"1]}"), "too large"),
    "one line": (lambda path: path.write_bytes(b"a" * 150_000_000), "Row 1 is far too long"),
    "long lines": (lambda path: path.write_bytes((b"ab," * 330_000 + b"\n") * 19), "Row 1 is far too long"),
    "long row": (write_long_row, TOO_LONG),
    "long row of numbers": (write_long_row_of_numbers, TOO_LONG),
    "sparse": (write_sparse_sheet, MEMORY),
    "repeats": (write_repeats, MEMORY),
    "merged": (write_merged_ranges, "“-104”"),
    "one text": (write_one_text_everywhere, MEMORY),
}


@pytest.mark.skipif(sys.platform != "linux", reason="reads a process's peak memory")
@pytest.mark.parametrize(("write", "words"), MONSTROUS.values(), ids=MONSTROUS)
@pytest.mark.slow
def test_a_monstrous_file_is_refused_within_300_mb(tmp_path, write, words):
    """The figure is of the larger process: the command, or the reader of workbooks."""
    write(migrated(tmp_path) / "file")
    measure = (
        "import os, subprocess, sys; print(os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)[2].ru_maxrss)"
    )
    command = [sys.executable, "-c", measure, *KOZEL, "import", tmp_path / "file"]
    done = subprocess.run(command, env=environment(tmp_path), cwd=ROOT, capture_output=True, text=True)
    (tmp_path / "file").unlink()
    assert words in done.stderr.splitlines()[0]
    assert int(done.stdout) < 300 * 1024
