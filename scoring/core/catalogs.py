"""Compiles translations. Without .mo files Django silently shows English.

The wheel's build hook runs this file too, so it imports nothing of the project.
"""

import os
from pathlib import Path

LOCALE = Path(__file__).parents[1] / "locale"


def compile_stale() -> None:
    """Does nothing in an installed wheel, which holds no .po files."""
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            _compile(source, compiled)


def _compile(source: Path, compiled: Path) -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    draft = compiled.with_suffix(f".{os.getpid()}.tmp")
    with source.open("rb") as text, draft.open("wb") as binary:
        write_mo(binary, read_po(text))
    draft.replace(compiled)
