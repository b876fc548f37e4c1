"""What spreadsheets do to text: they run it as a formula, or put an error in its place."""

import re

_FORMULA = re.compile(r"'*[=+\-@]")
_GUARDED = re.compile(r"'+[=+\-@]")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|Н/Д|[A-ZА-ЯІ/0]+[!?])|Err:5\d\d")


def guard_formula(text: str) -> str:
    """Keeps a spreadsheet from running text as a formula. `unguarded` takes the apostrophe off again."""
    return f"'{text}" if _FORMULA.match(text) else text


def guard_guard(text: str) -> str:
    """For a workbook, which marks text as text: only what would lose its own apostrophe needs another."""
    return f"'{text}" if _GUARDED.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if _GUARDED.match(text) else text


def is_spreadsheet_error(text: str) -> bool:
    return bool(_SPREADSHEET_ERROR.fullmatch(text))
