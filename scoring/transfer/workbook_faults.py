"""Why a workbook of any kind is refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from scoring import limits
from scoring.transfer.faults import BadFile
from scoring.wording.errors import quoted


@contextmanager
def refusing_damage() -> Iterator[None]:
    """A damaged file raises nearly anything from inside a library."""
    try:
        yield
    except BadFile:
        raise
    except BaseException as error:
        # A panic in Rust is no `Exception`, and its class cannot be imported.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise damaged() from error
        raise


def damaged() -> BadFile:
    return BadFile(
        _("This workbook is damaged, or is not an .xlsx, .xls or .ods one. Save it again as .xlsx or .csv.")
    )


def has_password() -> BadFile:
    return BadFile(_("This file is protected by a password. Save a copy with no password, and import that."))


def text_document() -> BadFile:
    return BadFile(
        _("This is a text document, such as Word’s. Copy its table into a spreadsheet, and import that.")
    )


def bloated(part: str) -> BadFile:
    return BadFile(
        _("The workbook is bloated (%s). Copy the table into a new one, or save it as .csv.") % quoted(part)
    )


def too_many_sheets() -> BadFile:
    return BadFile(_("The workbook has too many sheets: the most is %d.") % limits.SHEETS)


def too_large_unpacked() -> BadFile:
    most = limits.UNPACKED_BYTES // limits.MEGABYTE
    return BadFile(_("The workbook is too large: it unpacks to more than %d MB.") % most)
