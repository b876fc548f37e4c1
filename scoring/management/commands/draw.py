from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import quoted
from scoring.management.base import KozelCommand
from scoring.party.wording.rounds import side_label
from scoring.tournament.engine.drawing import check_count, check_stage_count, first_draw
from scoring.tournament.engine.formats import Format, usual_stages
from scoring.tournament.engine.notation import fixture_to_json
from scoring.tournament.engine.plan import Plan, Stage
from scoring.tournament.wording import labels as words
from scoring.tournament.wording.errors import in_words


class Command(KozelCommand):
    help = "Print a tournament's draw for numbered entrants."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("format", metavar="FORMAT", help=", ".join(Format))
        parser.add_argument("count", metavar="COUNT", type=int, help="how many entrants")
        parser.add_argument("--stages", metavar="K", type=int, help="how many stages")
        parser.add_argument("--seed", metavar="S", help="the same seed gives the same draw")
        parser.add_argument("--cycles", type=int, choices=(1, 2), default=1, help="of a round robin")
        parser.add_argument("--json", action="store_true", help="print the draw as JSON")

    def run(self, **options: Any) -> None:
        if options["format"] not in list(Format):
            message = _("There is no format %(format)s. Choose one of these: %(formats)s.")
            raise Refusal(message % {"format": quoted(options["format"]), "formats": ", ".join(Format)})
        with in_words({}):
            plan = _draw(Format(options["format"]), options)
        if options["json"]:
            self.print_json({"stages": [list(map(fixture_to_json, stage)) for stage in plan.stages]})
        else:
            self.stdout.write("\n".join(_sheet(plan)))


def _draw(format: Format, options: dict[str, Any]) -> Plan:
    count, wanted = options["count"], options["stages"]
    check_count(format, count)
    cycles = options["cycles"] if format is Format.ROUND_ROBIN else 1
    stages = usual_stages(format, count) * cycles if wanted is None else wanted
    check_stage_count(format, count, stages, cycles)
    entrants = tuple((number,) for number in range(count))
    plan = Plan(format, entrants, stage_count=stages, cycles=cycles)
    drawn = first_draw(plan, Random(options["seed"]), by_lot=format is Format.ROUND_ROBIN)
    return replace(drawn, stages=drawn.stages[:stages])


def _sheet(plan: Plan) -> Iterator[str]:
    """People count from 1, and so does the sheet."""
    yield f"{words.FORMAT_NAMES[plan.format]}. {_('Entrants')}: {len(plan.entrants)}"
    yield ""
    yield from (f"{number:3}. {'_' * 30}" for number in range(1, len(plan.entrants) + 1))
    for number, stage in enumerate(plan.stages, 1):
        yield ""
        yield _("Stage %d") % number
        yield from (f"  {line}" for line in _stage_lines(plan, stage))
    if plan.format is Format.KNOCKOUT and len(plan.entrants) > 2:
        yield ""
        yield _("Next, the winners of the first two lines meet, then those of the next two, and so on.")


def _stage_lines(plan: Plan, stage: Stage) -> Iterator[str]:
    """A knock-out's byes keep their places, since the bracket goes by the order of the lines."""
    tables = 0
    for fixture in stage:
        sides = " — ".join(side_label([str(entrant + 1) for entrant in side]) for side in fixture.sides)
        tables += not fixture.is_bye
        yield f"{_('Bye') if fixture.is_bye else _('Table %(number)s') % {'number': tables}}: {sides}"
    drawn = {entrant for fixture in stage for entrant in fixture.entrants}
    if resting := [str(entrant + 1) for entrant in plan.active if entrant not in drawn]:
        yield f"{_('Sitting out')}: {', '.join(resting)}"
