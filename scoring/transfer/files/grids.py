"""A sheet of any kind of file as rows of text, numbered as a spreadsheet shows them."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.core.names import tidy

Row = tuple[int, list[str]]

MOST_COLUMNS = 200
_COLUMNS_SHOWN, _LETTERS_SHOWN = 12, 30
LETTERS_READ = 1_000  # Of a cell. Far more than a name may have, so a longer one is still a fault.


@dataclass(frozen=True)
class Grid:
    name: str  # A workbook's sheet; empty for a text table.
    rows: Iterator[Row]  # Those that are not empty. Read them before asking for the next grid.
    is_hidden: bool = False  # Then it has no rows.


def tidy_lines(text: str) -> str:
    """A line break stays, since it may be all that parts two partners."""
    text = text[:LETTERS_READ]
    return "\n".join(filter(None, map(tidy, text.splitlines()))) if "\n" in text else tidy(text)


def shortened(rows: list[Row]) -> list[Row]:
    """As much of each row as a refusal shows, all of one width."""
    filled = (column + 1 for _number, cells in rows for column, cell in enumerate(cells) if cell)
    width = min(max(filled, default=0), _COLUMNS_SHOWN)
    return [(number, [_short(cell) for cell in [*cells, *[""] * width][:width]]) for number, cells in rows]


def _short(cell: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in cell[: _LETTERS_SHOWN + 1])
    return text if len(text) <= _LETTERS_SHOWN else f"{text[: _LETTERS_SHOWN - 1]}…"
