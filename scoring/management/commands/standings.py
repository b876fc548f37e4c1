from argparse import ArgumentParser
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.queries.snapshot import snapshot_of
from scoring.core.wording.errors import quoted
from scoring.management.base import KozelCommand, league_by_id
from scoring.management.tournament_table import table_as_json, table_in_words
from scoring.models import League
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.order import Order, PlacesBy
from scoring.standings.queries.tables import Standing, standings
from scoring.standings.queries.timeline import Days
from scoring.standings.wording.figures import COLUMNS, minimum_in_words, too_few_parties

_COUNTS = ("played", "won", "goats", "dry")


class Command(KozelCommand):
    help = "Print a league's table of players and pairs, or a tournament's."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", metavar="ID")
        parser.add_argument("--from", metavar="DAY", help="the first day, such as 2026-01-01")
        parser.add_argument("--to", metavar="DAY", help="the last day")
        parser.add_argument("--tournament", metavar="NAME", help="print this tournament's table instead")
        parser.add_argument("--json", action="store_true", help="print the table as JSON")

    def run(self, **options: Any) -> None:
        league = league_by_id(options["league"])
        if options["tournament"] is None:
            self._print_league(league, options)
        elif options["from"] or options["to"]:
            raise Refusal(_("A tournament’s table has no period. Leave out --from and --to."))
        elif options["json"]:
            self.print_json(table_as_json(league, options["tournament"]))
        else:
            self.stdout.write(table_in_words(league, options["tournament"]))

    def _print_league(self, league: League, options: dict[str, Any]) -> None:
        days = Days(_day(options["from"], date.min), _day(options["to"], date.max))
        if days.first > days.last:
            raise Refusal(_("The period ends before it begins."))
        with snapshot_of(league) as current:
            players, pairs = standings(current, days), standings(current, days, pairs=True)
        if options["json"]:
            self.print_json(
                {
                    "players": [
                        {"name": row.names[0], **_counts(row), "rating": row.rating} for row in players
                    ],
                    "pairs": [{"names": row.names, **_counts(row)} for row in pairs],
                }
            )
        else:
            order = Order.of(current)
            counts = (*_COUNTS, "share") if order.by is PlacesBy.SHARE else _COUNTS
            self._print_table(_("Players"), players, (*counts, "rating"), order)
            self._print_table(_("Pairs"), pairs, counts, order)

    def _print_table(self, title: str, rows: list[Standing], columns: tuple[str, ...], order: Order) -> None:
        lines = [(title, [str(COLUMNS[column]) for column in columns])]
        lines += [(side_label(row.names), [str(getattr(row, column)) for column in columns]) for row in rows]
        width = max(len(name) for name, _cells in lines)
        widths = [max(10, len(heading) + 1) for heading in lines[0][1]]
        printed = [name.ljust(width) + "".join(map(str.rjust, cells, widths)) for name, cells in lines]
        placed, least = sum(row.place is not None for row in rows), order.minimum(rows)
        if placed < len(rows):
            printed.insert(1 + placed, too_few_parties(least))
        if rows and order.by is PlacesBy.SHARE:
            printed.append(minimum_in_words(order.least_parties, least))
        self.stdout.write("\n".join(printed))
        self.stdout.write()


def _counts(row: Standing) -> dict[str, int]:
    return {column: getattr(row, column) for column in _COUNTS}


def _day(text: str | None, default: date) -> date:
    try:
        return default if text is None else date.fromisoformat(text)
    except ValueError:
        raise Refusal(_("%s is not a date such as 2026-05-09.") % quoted(text)) from None
