"""An .ods or an .xls that is damaged, is something else, or would fill the memory."""

import random
import struct
from contextlib import suppress

import pytest

from scoring import limits
from scoring.transfer.files.faults import BadFile
from tests.cast import EXAMPLES, samples
from tests.transfer.books import archive, cell, compound, number, ods, row, shared_texts, sheets, xls
from tests.transfer.in_and_out import read

ODS, XLS = ((EXAMPLES / f"results-saved/libreoffice.{ending}").read_bytes() for ending in ("ods", "xls"))
DAMAGED, MEMORY = "is damaged", "takes too much memory"
PASSWORD, DOCUMENT, MARKUP = "protected by a password", "a text document", "a web page or XML"
A_ROW = row(cell("a"))
EMPTY_SHEETS = "".join(f'<table:table table:name="{each}"></table:table>' for each in range(limits.SHEETS))

# Each is made only when its test runs.
REFUSED = {
    "ods with a password": ((EXAMPLES / "workbooks/password.ods").read_bytes, PASSWORD),
    "xls with a password": ((EXAMPLES / "workbooks/password.xls").read_bytes, PASSWORD),
    "xlsx with a password": (lambda: compound("EncryptedPackage", b""), PASSWORD),
    "doc": (lambda: compound("WordDocument", b""), DOCUMENT),
    "docx": (lambda: archive({"[Content_Types].xml": "", "word/document.xml": ""}), DOCUMENT),
    "odt": (lambda: archive({"mimetype": "application/vnd.oasis.opendocument.text"}), DOCUMENT),
    "rtf": (lambda: rb"{\rtf1\ansi A}", DOCUMENT),
    "html": (lambda: "\n<HTML><table><tr><td>date", MARKUP),
    "a bare html table": (lambda: '<table border="1">'.encode("utf-16"), MARKUP),
    "xml": (lambda: '<?xml version="1.0"?><Workbook/>', MARKUP),
    "another archive": (lambda: archive({"a.txt": "a"}), DAMAGED),
    "an archive with no sheet": (lambda: archive({"content.xml": "<a/>"}), DAMAGED),
    "another compound file": (lambda: compound("PowerPoint Document", b""), DAMAGED),
    "ods cut off": (lambda: ODS[:-200], DAMAGED),
    "ods far corners": (
        lambda: ods(A_ROW + row(cell(), 1_048_574) + row(cell(times=16_383) + cell("c"))),
        MEMORY,
    ),
    "ods repeated backwards": (lambda: ods(row(cell(), -5) + A_ROW), DAMAGED),
    "ods not a number": (
        lambda: ods(row(cell(attributes='office:value-type="float" office:value="x"'))),
        DAMAGED,
    ),
    "ods sheets": (lambda: ods(A_ROW, more_sheets=EMPTY_SHEETS), "too many sheets"),
    "xls cut off": (lambda: XLS[:3000], DAMAGED),
    "xls sectors in a loop": (lambda: compound("Workbook", b"", claimed_size=4_000_000_000), DAMAGED),
    "xls sheets": (lambda: xls(b"", sheet_count=limits.SHEETS + 1), "too many sheets"),
    "xls far corners": (lambda: xls(number(0, 0, 1) + number(65_535, 255, 3)), MEMORY),
    "xls text that leads back": (
        lambda: xls(b"", shared_texts(1_000_000, struct.pack("<HBi", 1, 4, -8) + b"a")),
        DAMAGED,
    ),
}


@pytest.mark.parametrize(("make", "words"), REFUSED.values(), ids=REFUSED)
def test_the_refusal_names_the_cause(make, words):
    with pytest.raises(BadFile, match=words):
        read(make())


def test_rows_count_as_if_they_were_written_out(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(BadFile, match="unpacks to more than 1 MB"):
        sheets(ods(row(cell("a" * 1000, 20), 100)))


@pytest.mark.slow
def test_an_xls_with_random_damage_is_read_or_refused_in_silence(capfd):
    chance = random.Random(1)
    for _ in range(samples(60)):
        content = bytearray(XLS)
        for _ in range(3):
            content[chance.randrange(8, len(content))] = chance.randrange(256)
        with suppress(BadFile):
            sheets(bytes(content))
    assert capfd.readouterr() == ("", "")
