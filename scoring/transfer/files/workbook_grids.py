"""The sheets of an .xlsx, an .ods or an .xls as rows of text.

Hidden, filtered and struck-through rows come too, since calamine cannot tell them.
"""

import json
import shutil
from collections.abc import Generator, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.heavy_work import report_progress
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.grids import LETTERS_READ, MOST_COLUMNS, Grid, Row, tidy_lines
from scoring.transfer.files.source import COMPOUND_MARK, text_document
from scoring.transfer.files.workbook_process import SHEET_LIST, Bounds, ExitStatus, run_reader


def workbook_grids(stream: IO[bytes]) -> Generator[Grid, None, None]:
    report_progress(_("Reading the file"))
    with TemporaryDirectory(prefix="kozel-workbook-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        bounds = Bounds(
            limits.UNPACKED_BYTES, limits.SHEETS, MOST_COLUMNS, LETTERS_READ, _titles_in_exports()
        )
        if (ending := run_reader(_saved(stream, folder), bounds)) is not ExitStatus.READ:
            raise _refusal(ending)
        for index, (sheet, is_hidden) in enumerate(json.loads((folder / SHEET_LIST).read_bytes())):
            with (folder / str(index)).open("rb") as lines:
                yield Grid(sheet, _rows(lines), is_hidden)


def _saved(stream: IO[bytes], folder: Path) -> Path:
    stream.seek(0)
    path = folder / ("book.xls" if stream.read(len(COMPOUND_MARK)) == COMPOUND_MARK else "book.zip")
    stream.seek(0)
    with path.open("wb") as copy:
        shutil.copyfileobj(stream, copy)
    return path


def _titles_in_exports() -> list[list[str]]:
    titles = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            titles.append([_("Results"), _("Standings"), _("Rounds")])
    return titles


def _rows(lines: IO[bytes]) -> Iterator[Row]:
    stage, size = _("Reading the file"), Path(lines.name).stat().st_size
    for line in lines:
        report_progress(stage, lines.tell(), size)
        number, cells = json.loads(line)
        if any(tidied := [cell and tidy_lines(cell) for cell in cells]):
            yield number, tidied


def _refusal(ending: ExitStatus) -> BadFile:
    most = limits.UNPACKED_BYTES // limits.MEGABYTE
    causes = {
        ExitStatus.TEXT_DOCUMENT: str(text_document()),
        ExitStatus.PASSWORD: _(
            "This file is protected by a password. Save a copy with no password, and import that."
        ),
        ExitStatus.TOO_LARGE_UNPACKED: _("The workbook is too large: it unpacks to more than %d MB.") % most,
        ExitStatus.TOO_MANY_SHEETS: _("The workbook has too many sheets: the most is %d.") % limits.SHEETS,
        ExitStatus.TOO_MANY_CELLS: _(
            "A row of this workbook is far too long. Delete it, or copy the table into a new file."
        ),
        ExitStatus.OUT_OF_MEMORY: _(
            "The workbook takes too much memory to read: a sheet is huge, or has a cell far from the rest. "
            "Copy the table into a new workbook, or save it as .csv."
        ),
        ExitStatus.OUT_OF_TIME: _(
            "The workbook takes too long to read. Copy the table into a new one, or save it as .csv."
        ),
        ExitStatus.DAMAGED: _(
            "This workbook is damaged, or is not an .xlsx, .xls or .ods one. Save it again as .xlsx or .csv."
        ),
    }
    return BadFile(causes[ending])
