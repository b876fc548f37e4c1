"""The live part of the party page: records, sheet, and what can be done next."""

import hashlib
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from scoring.forms.entry import Ending
from scoring.queries.sheet import Sheet, sequel_of
from scoring.views.access import PartyVisit
from scoring.views.charts import race_chart
from scoring.views.party.rows import render_rows
from scoring.views.seen_token import seen_token
from scoring.wording import rounds as words

NEAR_THE_LIMIT = 0.75


@dataclass(frozen=True)
class Record:
    names: tuple[str, ...]
    written: int
    remembered: int
    remembered_label: str
    near: bool
    goat: bool
    won: bool
    dry: bool
    endings: list[tuple[Ending, str]]


def render_board(visit: PartyVisit, sheet: Sheet) -> SafeString:
    tally, party = sheet.tally, sheet.party
    context: dict[str, Any] = {
        "visit": visit,
        "party": party,
        "sheet": sheet,
        "seen": seen_token(visit),
        "setup": setup_token(visit, sheet),
        "records": _records_of(sheet),
        "carried": words.carried_label(tally.score.carried) if tally.score.carried else "",
        "from_paper": any((*tally.start.written, *tally.start.remembered, tally.start.carried)),
        "rows": render_rows(sheet, editable=visit.can_correct),
        "next_number": len(sheet.rounds) + 1,
    }
    if not sheet.in_play:
        context["sequel"] = sequel_of(party)
        context["chart"] = race_chart(sheet)
        context["summary"] = "\n".join(
            [f"{visit.league}, {party.day:%d.%m.%Y}", *words.describe_result(tally, sheet.seats)]
        )
    return render_to_string("party/_board.html", context)


def setup_token(visit: PartyVisit, sheet: Sheet) -> str:
    """Changes when the page around the board is out of date too."""
    setup = repr((sheet.seats, sheet.rules, visit.role))
    return hashlib.blake2s(setup.encode(), digest_size=6).hexdigest()


def _records_of(sheet: Sheet) -> list[Record]:
    tally = sheet.tally
    return [
        Record(
            names=names,
            written=tally.score.written[side],
            remembered=points,
            remembered_label=words.remembered_label(points) if points else "",
            near=tally.score.written[side] >= sheet.rules.limit * NEAR_THE_LIMIT,
            goat=side in tally.goats,
            won=side in tally.winners,
            dry=tally.is_dry(side),
            endings=[
                (Ending(side, seat if sheet.party.pairs else None), name) for seat, name in enumerate(names)
            ],
        )
        for side, (names, points) in enumerate(zip(sheet.seats, tally.score.remembered, strict=True))
    ]
