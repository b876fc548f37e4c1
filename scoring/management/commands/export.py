import sys
from argparse import ArgumentParser
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from scoring.management.base import KozelCommand, league_by_id
from scoring.refusal import Refusal
from scoring.transfer.exports import WRITERS


class Command(KozelCommand):
    help = "Write a league to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", metavar="ID")
        parser.add_argument("--format", choices=list(WRITERS), default="json", help="default: %(default)s")

    def run(self, **options: Any) -> None:
        league = league_by_id(options["league"])
        if options["format"] == "xlsx" and sys.stdout.isatty():
            raise Refusal(_("A workbook cannot be shown in a terminal. Redirect the output to a file."))
        # Programs read these headers, so they do not follow the terminal's language.
        with translation.override("en"):
            WRITERS[options["format"]](league, sys.stdout.buffer)
