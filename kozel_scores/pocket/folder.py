"""Puts the pocket edition into a folder, which a web host may be serving meanwhile."""

import shutil
from pathlib import Path

from django.utils.translation import gettext as _

from kozel_scores.pocket.files import BUILD_FOLDER, GENERATOR, PAGE
from scoring.core.errors import Refusal
from scoring.management.whole_file import whole_file


def write_pocket(folder: Path, files: dict[str, bytes]) -> None:
    """Files that are not the pocket's own, such as a host's settings, stay."""
    _check(folder, files)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with whole_file(folder / name) as stream:
            stream.write(content)
    ours = _top_names(files)
    for entry in folder.iterdir():
        if BUILD_FOLDER.fullmatch(entry.name) and entry.name not in ours:
            shutil.rmtree(entry)


def _top_names(files: dict[str, bytes]) -> set[str]:
    return {name.partition("/")[0] for name in files}


def _check(folder: Path, files: dict[str, bytes]) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise Refusal(_("%s is a file. Name a folder.") % folder)
    page = folder / PAGE
    if page.is_file() and f'content="{GENERATOR}"'.encode() in page.read_bytes():
        return
    names = {entry.name for entry in folder.iterdir() if not entry.name.startswith(".")}
    # A first write that was cut short has left its build, which comes first, and no page.
    if (builds := set(filter(BUILD_FOLDER.fullmatch, names))) and PAGE not in names:
        names -= builds | _top_names(files)
    if names:
        raise Refusal(
            _("%s holds other files. Name a new or empty folder, or one with an earlier pocket edition.")
            % folder
        )
