from typing import Any

from django.utils.translation import gettext as _

from scoring.management.base import KozelCommand
from scoring.models import League


class Command(KozelCommand):
    help = "List the leagues with their ids and links."

    def run(self, **options: Any) -> None:
        leagues = League.objects.order_by("pk")
        for league in leagues:
            self.print_links(league)
        if not leagues:
            self.stdout.write(_("There are no leagues yet."))
