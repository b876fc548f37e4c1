"""The program that reads a workbook with calamine, and writes its rows beside it. It loads no Django."""

import errno
import json
import os
import re
import shutil
import sys
import threading
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import partial
from pathlib import Path
from typing import cast

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from scoring import limits
from scoring.transfer.files.workbook_process import SHEET_LIST, Bounds, ExitStatus

_WIDEST_SHEET = 16_384  # Excel's own.
# Names in the directory of a compound file that is no .xls.
_OTHER_COMPOUNDS = {"EncryptedPackage": ExitStatus.PASSWORD, "WordDocument": ExitStatus.TEXT_DOCUMENT}
# calamine leaves a duration of a day or more as an .ods writes it: PT104H57M00S.
_ISO_DURATION = re.compile(r"(-?)P(?:(\d{1,5})D)?T(\d{1,7})H(\d\d?)M(?:(\d\d?(?:\.\d+)?)S)?", re.ASCII)
# In a cell formatted as h:mm, 104 hours come as a day in the first month of one of Excel's two calendars.
_DAY_ZERO_BY_MONTH = {(1900, 1): date(1899, 12, 31), (1904, 1): date(1904, 1, 1)}


class _Refused(Exception):
    def __init__(self, ending: ExitStatus) -> None:
        self.ending = ending


def main(workbook: Path, bounds: Bounds) -> ExitStatus:
    threading.Thread(target=_end_with_parent, args=(workbook.parent,), daemon=True).start()
    _forbid_core_dumps()
    try:
        _write_sheets(_opened(workbook, bounds), workbook.parent, bounds)
    except BaseException as error:  # A panic in Rust is no `Exception`.
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise  # A full disk is no fault of the file's.
        return _ending_for(error)
    return ExitStatus.READ


def _ending_for(error: BaseException) -> ExitStatus:
    if isinstance(error, _Refused):
        return error.ending
    if isinstance(error, PasswordError):
        return ExitStatus.PASSWORD
    # calamine does not try to hold more than 100 million cells, and has no class for that error.
    if isinstance(error, MemoryError) or "Cell limit exceeded" in str(error):
        return ExitStatus.OUT_OF_MEMORY
    return ExitStatus.DAMAGED


def _end_with_parent(folder: Path) -> None:
    os.read(sys.stdin.fileno(), 1)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


def _forbid_core_dumps() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _opened(workbook: Path, bounds: Bounds) -> CalamineWorkbook:
    if workbook.suffix == ".zip":
        return _opened_archive(workbook, bounds)
    try:
        return CalamineWorkbook.from_path(workbook)
    except Exception:
        content = workbook.read_bytes()
        for name, ending in _OTHER_COMPOUNDS.items():
            if name.encode("utf-16-le") in content:
                raise _Refused(ending) from None
        raise


def _opened_archive(workbook: Path, bounds: Bounds) -> CalamineWorkbook:
    with zipfile.ZipFile(workbook) as archive:
        parts = archive.namelist()
        if sum(part.file_size for part in archive.infolist()) > bounds.unpacked_bytes:
            raise _Refused(ExitStatus.TOO_LARGE_UNPACKED)
        is_ods = "mimetype" in parts
        if "word/document.xml" in parts or (is_ods and b"opendocument.text" in archive.read("mimetype")):
            raise _Refused(ExitStatus.TEXT_DOCUMENT)
        for name in parts:
            if name.startswith("xl/worksheets/"):
                _check_row_width(archive, name)
    # calamine tells of a password only if the name says which kind to expect.
    named = shutil.copyfile(workbook, workbook.with_suffix(".ods" if is_ods else ".xlsx"))
    return CalamineWorkbook.from_path(named)


def _check_row_width(archive: zipfile.ZipFile, name: str) -> None:
    """calamine takes a row of any width, though no spreadsheet can have written it."""
    with archive.open(name) as part:
        for chunk in iter(partial(part.read, limits.MEGABYTE), b""):
            if b"<row" not in chunk and sum(map(chunk.count, (b"<c ", b"<c>", b"<c/"))) > _WIDEST_SHEET:
                raise _Refused(ExitStatus.TOO_MANY_CELLS)


def _write_sheets(book: CalamineWorkbook, folder: Path, bounds: Bounds) -> None:
    sheets = book.sheets_metadata
    if len(sheets) > bounds.sheets:
        raise _Refused(ExitStatus.TOO_MANY_SHEETS)
    listed = [(sheet.name[: bounds.letters], sheet.visible != SheetVisibleEnum.Visible) for sheet in sheets]
    (folder / SHEET_LIST).write_text(json.dumps(listed), encoding="utf-8")
    # Our own export of a long league lists more rounds than fit, and no party is read from them.
    own_rounds = tuple(titles[-1] for titles in bounds.exports if book.sheet_names[: len(titles)] == titles)
    room = bounds.unpacked_bytes  # A few bytes of a file can stand for any amount of text.
    for index, sheet in enumerate(sheets):
        with (folder / str(index)).open("wb") as output:
            is_shown = sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            if not is_shown or sheet.name.startswith(own_rounds):
                continue
            for row in _rows(book.get_sheet_by_index(index, load_merged_cells=False), bounds):
                room -= output.write(f"{json.dumps(row, ensure_ascii=False)}\n".encode())
                if room < 0:
                    raise _Refused(ExitStatus.TOO_LARGE_UNPACKED)


def _rows(sheet: CalamineSheet, bounds: Bounds) -> Iterator[tuple[int, list[str]]]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # calamine leaves out the blank columns on the left, but no rows.
    for number, values in enumerate(sheet.iter_rows(preserve_errors=True), 1):
        cells = [*margin, *cast(list[object], values)][: bounds.columns]
        if cells.count("") < len(cells):
            yield number, [_cell_text(value)[: bounds.letters] for value in cells]


def _cell_text(value: object) -> str:
    if isinstance(value, str):
        return _iso_duration_text(parts) if (parts := _ISO_DURATION.fullmatch(value)) else value
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime):
        return _moment_text(value.date(), value.time())
    if isinstance(value, date):
        return _moment_text(value, time())
    if isinstance(value, time):
        return _duration_text(_since_midnight(value))
    if isinstance(value, timedelta):
        return _duration_text(value)
    return value.value if isinstance(value, CellError) else str(value)


def _moment_text(day: date, clock: time) -> str:
    if day_zero := _DAY_ZERO_BY_MONTH.get((day.year, day.month)):
        return _duration_text(day - day_zero + _since_midnight(clock))
    return f"{day} {clock:%H:%M:%S}".removesuffix(" 00:00:00")


def _since_midnight(clock: time) -> timedelta:
    return timedelta(0, clock.second, clock.microsecond, minutes=clock.minute, hours=clock.hour)


def _iso_duration_text(parts: re.Match[str]) -> str:
    days, hours, minutes, seconds = (float(part or 0) for part in parts.groups()[1:])
    duration = timedelta(days, seconds, minutes=minutes, hours=hours)
    return _duration_text(-duration if parts[1] else duration)


def _duration_text(duration: timedelta) -> str:
    """Hours go past 24, since a spreadsheet takes a score typed as 104:57 for a duration."""
    seconds = int(abs(duration).total_seconds() + 0.5)
    sign = "-" if seconds and duration.days < 0 else ""
    return f"{sign}{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Bounds(*json.loads(sys.argv[2]))))
