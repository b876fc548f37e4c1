from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from scoring.hosting.backup.restore import restore_backup
from scoring.management.base import KozelCommand
from scoring.models import League


class Command(KozelCommand):
    help = "Replace every league with those in a backup, keeping a copy of what is replaced."
    needs_database = False  # The present one may be the very thing that is broken.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        restored = restore_backup(options["file"])
        self._name(
            restored.findings.returned,
            _(
                "These leagues were deleted after the backup. They are back, and closed to watchers. "
                "The host page has their links:"
            ),
        )
        self._name(
            restored.findings.in_doubt,
            _(
                "In these leagues a replaced link may work again, and a recent closing or anonymising may be "
                "undone. Each league’s page asks its owner to replace the links. An owner who cannot get in "
                "needs the link from the host page:"
            ),
        )
        made = f"{restored.backup_made.astimezone():%Y-%m-%d %H:%M %Z}"
        self.stdout.write(_("The backup of %s is restored.") % made)
        if isinstance(restored.kept, Path) and restored.kept.is_file():
            self.stdout.write(_("To take this back, restore %s") % restored.kept)
        elif isinstance(restored.kept, Path):
            self.stdout.write(_("What it replaced is kept in %s") % restored.kept)
        elif restored.kept:
            self.stdout.write(_("The tables that it replaced are kept in the schema %s") % restored.kept)

    def _name(self, leagues: list[League], heading: str) -> None:
        if leagues:
            lines = [heading, *(f"  {league.slug}  {league}" for league in leagues)]
            self.stderr.write("\n".join(lines), self.style.WARNING)
