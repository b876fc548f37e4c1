import os
import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.management.base import KozelCommand, league_by_id
from scoring.management.whole_file import whole_file
from scoring.transfer.exports.tables import note_on_left_out
from scoring.transfer.exports.writers import SEPARATORS, WRITERS, write_export


class Command(KozelCommand):
    help = "Write a league to a file, or to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", metavar="ID")
        parser.add_argument("--output", metavar="FILE", type=Path, help="default: standard output")
        parser.add_argument("--format", choices=list(WRITERS), help="default: FILE's ending, or else json")
        parser.add_argument("--separator", choices=list(SEPARATORS), help="of a CSV; default: comma")

    def run(self, **options: Any) -> None:
        league, path = league_by_id(options["league"]), options["output"]
        kind = options["format"] or _kind_by_name(path)
        if options["separator"] and kind != "csv":
            raise Refusal(_("Only a CSV table has a separator. Add --format csv."))
        if path:
            _check_not_our_data(path)
        elif kind == "xlsx" and sys.stdout.isatty():
            raise Refusal(_("A workbook cannot be shown in a terminal. Add --output and a file’s name."))

        destination = whole_file(path) if path else nullcontext(sys.stdout.buffer)
        # Programs read these headers, so they do not follow the terminal's language.
        with destination as stream, translation.override("en"):
            write_export(league, stream, kind, options["separator"] or "comma")
        if kind != "json" and (note := note_on_left_out(league)):
            self.stderr.write(f"{_('Warning')}: {note}", style_func=str)
        if path and path.is_file():
            self.stdout.write(_("League written to %s") % path)


def _kind_by_name(path: Path | None) -> str:
    ending = path.suffix.removeprefix(".").lower() if path else ""
    return ending if ending in WRITERS else "json"


def _check_not_our_data(path: Path) -> None:
    database = connection.settings_dict["NAME"]
    ours = [
        *(f"{database}{part}" for part in ("", "-wal", "-shm") if connection.vendor == "sqlite"),
        str(settings.DATA_DIR / "secret-key"),
        str(settings.DATA_DIR / "backups"),
    ]
    if any(Path(os.path.realpath(path)).is_relative_to(os.path.realpath(each)) for each in ours):
        raise Refusal(_("Kozel Scores keeps its own data at %s. Choose another name.") % path)
