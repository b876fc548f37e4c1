from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.demo.sample_league import make_demo
from scoring.management.base import KozelCommand


class Command(KozelCommand):
    help = "Make a sample league from simulated play, and print its links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--parties", type=int, default=200, metavar="N", help="default: %(default)s")

    def run(self, **options: Any) -> None:
        if options["parties"] < 0:
            raise Refusal(_("The number of parties cannot be negative."))
        self.print_links(make_demo(options["parties"]))
