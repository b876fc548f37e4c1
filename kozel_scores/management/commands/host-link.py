from typing import Any

from kozel_scores.management.commands.serve import host_page
from scoring.hosting.network.address import address_for_phones, last_listening
from scoring.management.base import KozelCommand


class Command(KozelCommand):
    help = "Print the secret link of the host page."
    needs_database = False

    def run(self, **options: Any) -> None:
        self.stdout.write(host_page(address_for_phones(*last_listening())))
