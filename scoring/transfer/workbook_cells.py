"""A cell's value as text, the same for every kind of workbook."""

from datetime import datetime, time, timedelta

from scoring import limits
from scoring.transfer.grids import tidy_lines
from scoring.transfer.workbook_faults import too_large_unpacked

SOME_ERROR = "#VALUE!"  # For an error that the file does not name.

_BYTES_OF_A_CELL = 20
_BYTES_OF_A_ROW = 100


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value and tidy_lines(value)
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, time):
        value = timedelta(0, value.second, value.microsecond, minutes=value.minute, hours=value.hour)
    if isinstance(value, timedelta):
        return _duration_text(value)
    return "" if value is None else tidy_lines(str(value))


def _duration_text(duration: timedelta) -> str:
    """Hours go past 24, since a spreadsheet takes a score typed as 104:57 for a duration."""
    seconds = int(abs(duration).total_seconds() + 0.5)
    sign = "-" if seconds and duration.days < 0 else ""
    return f"{sign}{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


class UnpackedSize:
    """What a workbook would take with every row written out. A few bytes can stand for millions of cells."""

    def __init__(self) -> None:
        self.bytes = 0

    def add_cells(self, rows: int, cells: int) -> None:
        self._add(_BYTES_OF_A_ROW * rows + _BYTES_OF_A_CELL * cells)

    def add_texts(self, texts: list[str]) -> None:
        self._add(sum(map(len, texts)))

    def _add(self, size: int) -> None:
        self.bytes += size
        if self.bytes > limits.UNPACKED_BYTES:
            raise too_large_unpacked()
