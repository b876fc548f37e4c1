from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from scoring.hosting.restore import restore_backup
from scoring.management.base import KozelCommand


class Command(KozelCommand):
    help = "Replace every league with those in a backup, keeping a copy of what is replaced."
    needs_database = False  # The present one may be the very thing that is broken.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        kept = restore_backup(options["file"])
        self.stdout.write(_("The backup is restored."))
        if kept:
            self.stdout.write(_("What it replaced is kept in %s") % kept)
            warning = _(
                "Links went back too. If one was replaced since the backup, the old one works again and "
                "the new one does not. Open the league from the host page, and replace that link again."
            )
            self.stderr.write(warning, self.style.WARNING)
