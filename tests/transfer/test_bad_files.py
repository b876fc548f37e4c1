import io
import json
import subprocess
import sys
import zipfile

import pytest

from scoring import limits
from scoring.refusal import Refusal
from tests.cast import EXAMPLES
from tests.transfer.files import CLEAN, HEADER, league_file, read
from tools.server import KOZEL, ROOT, environment

WORKBOOK = (EXAMPLES / "results-saved/workbook.xlsx").read_bytes()


def tampered(name, before, added):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(WORKBOOK)) as real,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for part in real.namelist():
            content = real.read(part)
            copy.writestr(
                zipfile.ZipInfo(part),
                content.replace(before, added + before, 1) if part == name else content,
                zipfile.ZIP_DEFLATED,
            )
    return stream.getvalue()


def faults(content):
    with pytest.raises(Refusal) as refused:
        read(content)
    return str(refused.value).splitlines()


def test_every_faulty_cell_is_named_by_row_column_and_value():
    rows = {
        "2026-05-09,A,,B,5": "column “score 1”: The score is blank",
        "2026-05-09,A,~50,B,5": "column “score 1”, “~50”",
        '2026-05-09,A,101,B,"36, 42"': "column “score 2”, “36, 42”",
        "2026-05-09,A,101,B,36, 42": "“36, 42”: The row has more cells",
        "2026-05-09,A + C,101,B + a,5": "column “side 2”, “B + a”: a already has a seat",
        "31.02.2026,A,101,B,5": "column “date”, “31.02.2026”: There is no such date",
        "26-05-09,A,101,B,5": "column “date”, “26-05-09”",
        ",A,101,B,5": "column “date”: The date is blank",
        "2026-05-09,A + C,101,B,5": "column “side 2”, “B”: One name faces a pair",
        "2026-05-09,#N/A,101,B + D,5": "column “side 1”, “#N/A”: The cell holds",
        "2026-05-09,A + C + E,101,B + D,5": "column “side 1”, “A + C + E”",
        "2026-05-09,,101,B,5": "column “side 1”: Enter a name",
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
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old Excel workbook"),
        (tampered("xl/worksheets/sheet1.xml", b"</sheetData>", b'<row r="2000000000"/>'), "is damaged"),
        (tampered("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 1_000_000), "is bloated"),
        (tampered("xl/worksheets/sheet1.xml", b"</row>", b"<c/>" * 1_000_000), "is bloated"),
        (HEADER[:-1] + ",side 3,score 3\n2026-05-09,A+B,1,C+D,2,E+F,101", "A party is two pairs"),
        (WORKBOOK[:3000], "workbook is damaged"),
        (CLEAN.encode() + "2026-06-21,Оля,101,Ян,5".encode("cp1251"), "mixes encodings"),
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


@pytest.mark.skipif(sys.platform != "linux", reason="reads a process's peak memory")
@pytest.mark.parametrize(
    ("write", "words"),
    [
        (write_bomb, "unpacks to more than 200 MB"),
        (write_oversized, "the most is 200 MB"),
        (lambda path: path.write_bytes(b'{"parties": [' + b"[], " * 15_000_000), "cut off"),
        (lambda path: path.write_bytes(b'{"name": [' + b"[]," * 7_000_000 + b"1]}"), "too large"),
        (lambda path: path.write_bytes(b"a" * 150_000_000), "neither a table"),
    ],
    ids=["bomb", "oversized", "cut off", "wide", "one line"],
)
def test_a_monstrous_file_is_refused_within_300_mb(tmp_path, write, words):
    write(tmp_path / "file")
    measure = (
        "import os, subprocess, sys; print(os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)[2].ru_maxrss)"
    )
    command = [sys.executable, "-c", measure, *KOZEL, "import", tmp_path / "file"]
    done = subprocess.run(command, env=environment(tmp_path), cwd=ROOT, capture_output=True, text=True)
    (tmp_path / "file").unlink()
    assert words in done.stderr
    assert int(done.stdout) < 300 * 1024
