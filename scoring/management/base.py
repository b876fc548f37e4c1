import json
import sqlite3
import sys
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from django.core.management.base import BaseCommand
from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.core.errors import NotSaved, Refusal
from scoring.core.queries.lookup import find_league
from scoring.core.wording.errors import cannot_write, quoted
from scoring.hosting.backup.restore_advice import restore_advice
from scoring.hosting.database.damage import is_damaged, noting_damage
from scoring.hosting.database.preparing import prepare_database
from scoring.hosting.network.address import address_for_phones, last_listening
from scoring.hosting.system_language import terminal_language
from scoring.models import League


class KozelCommand(BaseCommand, ABC):
    """A command that speaks the terminal's language and reports a mistake as one plain message."""

    needs_database = True
    requires_system_checks: list[str] = []

    @abstractmethod
    def run(self, **options: Any) -> None: ...

    def handle(self, *args: Any, **options: Any) -> None:
        with translation.override(terminal_language()):
            try:
                with noting_damage():
                    if self.needs_database:
                        prepare_database()
                    self.run(**options)
                sys.stdout.flush()
            except (Refusal, NotSaved) as refusal:
                self.fail(str(refusal))
            except (DatabaseError, sqlite3.Error) as error:
                message = _("The database cannot be used: %s") % str(error).partition("\n")[0]
                if is_damaged():
                    advice = restore_advice()
                    message += f". {advice.text} {advice.command}"
                self.fail(message)
            except BrokenPipeError:
                raise
            except OSError as error:
                self.fail(cannot_write(error.filename or "stdout", error))

    def fail(self, message: str) -> None:
        self.stderr.write(message)
        sys.exit(1)

    def print_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))

    @cached_property
    def _address(self) -> str:
        return address_for_phones(*last_listening())

    def print_links(self, league: League) -> None:
        self.stdout.write(f"{league.slug}  {league}")
        for kind, path in league.links.items():
            self.stdout.write(f"  {kind}  {self._address}{path}")


def league_by_id(slug: str) -> League:
    league = find_league(slug) if slug.isascii() else None
    if league is None:
        raise Refusal(_("There is no league with the id %s. “kozel leagues” lists them.") % quoted(slug))
    return league
