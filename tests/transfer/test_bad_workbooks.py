"""An .ods or an .xls that is damaged, is something else, or would fill the memory."""

import random
import struct
import zipfile
from contextlib import suppress

import pytest

from scoring import limits
from scoring.transfer import workbook_ods
from scoring.transfer.faults import BadFile
from tests.cast import EXAMPLES, samples
from tests.transfer.books import archive, cell, compound, number, ods, record, row, shared_texts, sheets, xls
from tests.transfer.files import read

ODS, XLS = ((EXAMPLES / f"results-saved/libreoffice.{ending}").read_bytes() for ending in ("ods", "xls"))
DAMAGED, BLOATED, TOO_LONG = "is damaged", "is bloated", "Row 1 is far too long"
PASSWORD, DOCUMENT, MARKUP = "protected by a password", "a text document", "a web page or XML"
A_ROW = row(cell("a"))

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
    "ods entities": (lambda: ods(A_ROW, before='<!DOCTYPE x [<!ENTITY a "b">]>'), DAMAGED),
    "ods past the last row": (lambda: ods(row(cell("a"), 10**9)), DAMAGED),
    "ods repeated backwards": (lambda: ods(row(cell(), -5) + A_ROW), DAMAGED),
    "ods not a number": (
        lambda: ods(row(cell(attributes='office:value-type="float" office:value="x"'))),
        DAMAGED,
    ),
    "ods packing": (lambda: ods(" " * 4_000_000, packing=zipfile.ZIP_DEFLATED), BLOATED),
    "ods long cell": (lambda: ods(row(cell("a" * 4_000_000))), TOO_LONG),
    "ods runs of text": (lambda: ods(row(cell("<text:s/>" * 200_000))), TOO_LONG),
    "ods attribute": (lambda: ods(f'<x a="{"a" * 4_000_000}"/>'), BLOATED),
    "ods depth": (lambda: ods(row(cell("<text:span>" * 9000 + "</text:span>" * 9000))), BLOATED),
    "ods tag names": (lambda: ods("".join(f"<x{each}/>" for each in range(20_000))), BLOATED),
    "ods sheets": (lambda: ods(A_ROW, more_sheets="<table:table/>" * limits.SHEETS), "too many sheets"),
    "xls cut off": (lambda: XLS[:3000], DAMAGED),
    "xls sectors in a loop": (lambda: compound("Workbook", b"", claimed_size=4_000_000_000), DAMAGED),
    "xls sheets": (lambda: xls(b"", sheet_count=limits.SHEETS + 1), "too many sheets"),
    "xls one sheet many times": (
        lambda: xls(number(0, 0, 1) * 500, sheet_count=9, one_section=True),
        DAMAGED,
    ),
    "xls styles": (lambda: xls(b"", record(0x00E0, bytes(20)) * 20_000), BLOATED),
    "xls count of texts": (lambda: xls(b"", shared_texts(2**31 - 1, b"\1\0\0a")), BLOATED),
    "xls text that leads back": (
        lambda: xls(b"", shared_texts(1_000_000, struct.pack("<HBi", 1, 4, -8) + b"a")),
        DAMAGED,
    ),
    "xls size": (lambda: XLS + bytes(50 * limits.MEGABYTE), "the most is 50 MB"),
}


@pytest.mark.parametrize(("make", "words"), REFUSED.values(), ids=REFUSED)
def test_the_refusal_names_the_cause(make, words):
    with pytest.raises(BadFile, match=words):
        read(make())


@pytest.mark.parametrize(
    "content",
    [ods(row(cell("a" * 1000, 200), 1_000_000)), xls(number(5000, 199, 1), sheet_count=9)],
    ids=["ods", "xls"],
)
def test_rows_count_as_if_they_were_written_out(monkeypatch, content):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(BadFile, match="unpacks to more than 1 MB"):
        sheets(content)


def test_a_panic_in_rust_is_a_refusal(monkeypatch):
    def panic(cells):
        raise type("PanicException", (BaseException,), {})

    monkeypatch.setattr(workbook_ods, "_values", panic)
    with pytest.raises(BadFile, match=DAMAGED):
        sheets(ODS)


def test_an_xls_with_random_damage_is_read_or_refused_in_silence(capfd):
    chance = random.Random(1)
    for _ in range(samples(200)):
        content = bytearray(XLS)
        for _ in range(3):
            content[chance.randrange(8, len(content))] = chance.randrange(256)
        with suppress(BadFile):
            sheets(bytes(content))
    assert capfd.readouterr() == ("", "")
