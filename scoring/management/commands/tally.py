from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from scoring.management.base import KozelCommand
from scoring.party.services.drafts import PartyDraft
from scoring.party.wording import rounds as words
from scoring.party.wording.settings import rules_name
from scoring.rules.replay import Tally
from scoring.transfer.files.source import opened
from scoring.transfer.league_file.reader import read_league_file


class Command(KozelCommand):
    help = "Score a league file and print each party's sheet."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true", help="print the tallies as JSON")

    def run(self, **options: Any) -> None:
        with opened(options["file"]) as stream:
            league = read_league_file(stream, needs_dates=False)
        parties = league.parties
        if league.ignored:
            self.stderr.write(f"{_('Ignored')}: {'; '.join(league.ignored)}")
        if options["json"]:
            self.print_json({"parties": [_as_json(party.tally()) for party in parties]})
            return
        for number, party in enumerate(parties, 1):
            self.stdout.write("\n".join(_sheet(number, party)) + "\n\n")


def _as_json(tally: Tally) -> dict[str, object]:
    steps = [step.after.to_json() for step in tally.steps]
    score = tally.score.to_json()
    return (score if tally.shown else dict.fromkeys(score)) | {
        "goats": tally.goats,
        "winners": tally.winners,
        "steps": steps,
    }


def _sheet(number: int, party: PartyDraft) -> Iterator[str]:
    rules, tally, seats = party.rules, party.tally(), words.labelled(party.seats)
    title = [_("Party %d") % number, f"{rules_name(rules)} {rules.threshold}/{rules.limit}", party.note]
    yield " · ".join(filter(None, title))
    if party.start:
        yield f"     {_('From paper')}: {' : '.join(map(str, rules.as_shown(party.start.written)))}"
    for index, played in enumerate(party.rounds):
        yield f"{index + 1:3}. {words.describe_round(played, seats)}"
        if index >= len(tally.steps):
            yield f"     {_('Not counted: the party was already over.')}"
            continue
        for side, names in enumerate(seats):
            working = words.explain_column(tally.steps[index], side, rules, party.table)
            yield f"     {words.side_label(names)}: {working}"
    yield from words.describe_result(tally, seats)
    if tally.is_early:
        yield _("Finished early")
    elif not tally.over:
        yield _("Abandoned") if party.abandoned else _("In play")
