from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from scoring.hosting.backup.writer import save_backup
from scoring.management.base import KozelCommand


class Command(KozelCommand):
    help = "Write every league, with its links and change logs, to a file. Safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        save_backup(options["file"])
        self.stdout.write(_("Backup written to %s") % options["file"])
