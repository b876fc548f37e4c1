"""Opening a user's file, and telling what it is by its content and not its name."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.transfer.faults import BadFile
from scoring.transfer.workbook_faults import text_document

COMPOUND_MARK = b"\xd0\xcf\x11\xe0"  # Begins an .xls, a .doc, and an .xlsx with a password.

_SAMPLE = 64 * 1024
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CODE_PAGES = ("cp1251", "cp1252", "mac_cyrillic", "cp866", "koi8_u")
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftyp|%PDF|II\*\0|MM\0\*", re.DOTALL)
# It opens like JSON, or is a league file with something typed above it.
_JSON = re.compile(r'^\{\s*(["\'“}]|$)|^\[\s*([\[{\]"\d]|$)|"format"\s*:\s*"kozel-league"')
_MARKUP = re.compile(
    r"<(\?xml|!doctype|!--|(html|head|meta|style|body|div|table|workbook)[\s>])|mime-version:", re.IGNORECASE
)
_BINARY = re.compile(r"[\x01-\x08\x0e-\x19\x1b-\x1f]")
_WORD = re.compile(r"[^\x00-\x40\x5b-\x60\x7b-\x7f’«»№–—\xa0]+")
# Latin letters that look Cyrillic get typed into Cyrillic names.
_UPPER, _LOWER = "[А-ЯЁҐЄІЇABCEHIKMOPTX]", "[а-яёґєіїaceiopxy]"
_CYRILLIC_WORD = re.compile(f"{_UPPER}?{_LOWER}+(?:{_UPPER}{_LOWER}+)*{_UPPER}?|{_UPPER}+")
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿŠšŽž]+")


class Kind(Enum):
    LEAGUE_FILE = auto()
    WORKBOOK = auto()
    TEXT_TABLE = auto()


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        stream = path.open("rb")
    except OSError as error:
        raise BadFile(
            _("Cannot read %(path)s: %(reason)s.") % {"path": path, "reason": error.strerror}
        ) from error
    with stream:
        seekable = stream if stream.seekable() else io.BytesIO(stream.read(limits.FILE_BYTES + 1))
        check_size(seekable.seek(0, io.SEEK_END), limits.FILE_BYTES)
        yield seekable


def check_size(size: int, most: int) -> None:
    if size > most:
        raise BadFile(_("The file is too large: the most is %d MB.") % (most // limits.MEGABYTE))


def kind_of(stream: IO[bytes]) -> Kind:
    head = _head(stream)
    if head.startswith((b"PK\x03\x04", COMPOUND_MARK)):
        return Kind.WORKBOOK
    if head.startswith(b"{\\rtf"):
        raise text_document()
    if _PICTURE.match(head):
        raise BadFile(
            _(
                "This is a picture or a PDF. "
                "It takes a table (.csv, .xlsx, .xls, .ods) or a league file (.json)."
            )
        )
    text = head.decode(_encoding_of(stream), "replace").strip("\ufeff\x1a \t\r\n")
    if not text:
        raise BadFile(_("The file is empty."))
    if len(_BINARY.findall(text)) > len(text) // 100 or not text.strip("\0"):
        raise unknown_kind()
    if _JSON.search(text):
        return Kind.LEAGUE_FILE
    if _MARKUP.match(text):
        raise BadFile(
            _(
                "This is a web page or XML, whatever its name says. "
                "Open it in a spreadsheet, and save it as .xlsx or .csv."
            )
        )
    return Kind.TEXT_TABLE


def unknown_kind() -> BadFile:
    return BadFile(_("This is neither a table (.csv, .xlsx, .xls, .ods) nor a league file (.json)."))


@contextmanager
def as_text(stream: IO[bytes]) -> Iterator[io.TextIOWrapper]:
    """The file from its start, decoded. The stream stays open afterwards."""
    encoding = _encoding_of(stream)
    stream.seek(0)
    text = io.TextIOWrapper(stream, encoding, newline="")
    try:
        yield text
    except UnicodeError as error:
        raise BadFile(_("The file’s text is damaged or mixes encodings. Save it again as UTF-8.")) from error
    finally:
        text.detach()


def _head(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    return stream.read(_SAMPLE)


def _encoding_of(stream: IO[bytes]) -> str:
    head = _head(stream)
    for bom, encoding in _BOMS.items():
        if head.startswith(bom):
            return encoding
    if head.count(0) > len(head) // 10:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    while head and head.isascii():
        head = stream.read(_SAMPLE)
    if not head:
        return "utf-8"
    head += stream.read(_SAMPLE)
    # Text in a code page is almost never valid UTF-8, so a little of it means damaged UTF-8.
    as_utf8 = head.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    is_utf8 = sum(not letter.isascii() for letter in as_utf8) - broken >= broken
    # A few two-letter names in Windows-1251 happen to be valid UTF-8 for odd symbols.
    if is_utf8 and (
        _plausibility(as_utf8)
        or _plausibility(head.decode("cp1251", "replace")) < sum(byte > 127 for byte in head)
    ):
        return "utf-8"
    return max(_CODE_PAGES, key=lambda page: _plausibility(head.decode(page, "replace")))


def _plausibility(text: str) -> int:
    """How many letters outside ASCII stand in likely names. General detectors fail on short files."""
    score = 0
    for word in _WORD.findall(text):
        foreign = sum(not letter.isascii() for letter in word)
        if _CYRILLIC_WORD.fullmatch(word) or (_LATIN_WORD.fullmatch(word) and foreign <= len(word) / 2):
            score += foreign
    return score
