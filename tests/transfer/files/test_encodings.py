"""Text in the encodings that people's programs save."""

import codecs
import json

import pytest

from scoring.transfer.files.faults import BadFile
from tests.transfer.in_and_out import CLEAN, HEADER, league_file, parties

ASCII_ROW = "2026-05-01,Ann + Bob,101,Cid + Dan,5\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "mac_cyrillic"]
)
def test_a_table_reads_the_same(encoding):
    assert parties(CLEAN.encode(encoding)) == parties(CLEAN)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("ДядяВася ТётяЗина", "cp1251"),
        ("Cергій Oля", "cp1251"),
        ("李 王", "utf-8"),
        ("Ві Ні", "utf-8"),
        ("оля іван", "cp1251"),
        ("José Zoë", "cp1252"),
        ("Оля Петро", "cp866"),
        ("Оля Петро", "koi8_u"),
        ("Ann Bob", "utf-16-le"),
    ],
)
def test_short_files_in_code_pages(names, encoding):
    one, other = names.split()
    assert parties(f"{HEADER}2026-05-09,{one},101,{other},5".encode(encoding))[0][1] == ((one,), (other,))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1251", "cp866", "koi8_u"])
def test_cyrillic_after_a_long_run_of_ascii(encoding):
    text = HEADER + ASCII_ROW * 6000 + "2026-05-09,Оля + Петро,101,Тарас + Микола,5\n"
    assert parties(text.encode(encoding))[-1][1] == (("Оля", "Петро"), ("Тарас", "Микола"))


@pytest.mark.parametrize("shift", range(4))
def test_a_long_league_file_in_utf8_opens_wherever_its_letters_fall(shift):
    league = league_file(*[{"note": "😀" * 400}] * 60, {"sides": [["Оля"], ["José"]]})
    assert parties(" " * shift + json.dumps(league, ensure_ascii=False))[-1][1] == (("Оля",), ("José",))


@pytest.mark.parametrize(
    "content",
    [
        (CLEAN * 10).encode() + "2026-06-21,Оля,101,Ян,5".encode("cp1251"),
        CLEAN.encode("utf-16")[:-1],
        codecs.BOM_UTF8 + CLEAN.encode()[:-8],
    ],
    ids=["mixed", "utf-16 cut off", "utf-8 cut off"],
)
def test_text_that_cannot_be_decoded_is_refused(content):
    with pytest.raises(BadFile, match="damaged or mixes encodings"):
        parties(content)
