"""Opening a user's file, and telling what it is by its content and not its name."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _

from scoring import limits
from scoring.transfer.files.faults import BadFile

COMPOUND_MARK = b"\xd0\xcf\x11\xe0"  # Begins an .xls, a .doc, and an .xlsx with a password.

_SAMPLE = 64 * 1024
_WEIGHED = 2048  # Bytes for chardet. It is sure sooner, and another encoding further on is then a fault.
_BLOCK = 64  # Whole letters of UTF-16 and UTF-32.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = ("ascii", *_UNICODE, "cp1251", "cp1252", "mac-cyrillic", "cp866", "koi8-u")
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftyp|%PDF|II\*\0|MM\0\*", re.DOTALL)
# It opens like JSON, or is a league file with something typed above it.
_JSON = re.compile(r'^\{\s*(["\'“}]|$)|^\[\s*([\[{\]"\d]|$)|"format"\s*:\s*"kozel-league"')
_MARKUP = re.compile(
    r"<(\?xml|!doctype|!--|(html|head|meta|style|body|div|table|workbook)[\s>])|mime-version:", re.IGNORECASE
)


class FileKind(Enum):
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


def kind_of(stream: IO[bytes]) -> FileKind:
    head = _head(stream)
    if head.startswith((b"PK\x03\x04", COMPOUND_MARK)):
        return FileKind.WORKBOOK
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
    if _JSON.search(text):
        return FileKind.LEAGUE_FILE
    if _MARKUP.match(text):
        raise BadFile(
            _(
                "This is a web page or XML, whatever its name says. "
                "Open it in a spreadsheet, and save it as .xlsx or .csv."
            )
        )
    return FileKind.TEXT_TABLE


def text_document() -> BadFile:
    return BadFile(
        _("This is a text document, such as Word’s. Copy its table into a spreadsheet, and import that.")
    )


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
    import chardet  # Loaded on demand: it would add a third to a server's memory.

    # One row of very short names may be too little to tell its code page by.
    found = chardet.detect(
        _sample(stream),
        max_bytes=_WEIGHED,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise BadFile(_("This is neither a table (.csv, .xlsx, .xls, .ods) nor a league file (.json)."))
    return found["encoding"]


def _sample(stream: IO[bytes]) -> bytes:
    """The file less its runs of plain ASCII, which tell nothing and may fill all that chardet weighs."""
    stream.seek(0)
    first = stream.read(_BLOCK)
    blocks = iter(partial(stream.read, _BLOCK), b"")
    telling = (block for block in blocks if not block.isascii() or 0 in block)
    # Longer than chardet reads, so that it expects a letter to be cut at the end.
    return first + b"".join(islice(telling, _WEIGHED // _BLOCK))
