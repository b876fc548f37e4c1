"""A finished party's card for a chat. Its twin is in static/js/party/evening/summary-panels.js."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from scoring.party.wording.rounds import describe_result, side_label, why_by_goat
from scoring.rules.replay import Tally


def party_card(
    tally: Tally, seats: Sequence[Sequence[str]], league_name: str, day: date, when: str
) -> dict[str, Any]:
    records = list(map(str, tally.shown or ()))
    goat_names = [name for side in tally.goats for name in seats[side]]
    marks = dict.fromkeys(tally.winners, "cup") | dict.fromkeys(tally.goats, "goat")
    remarks = {
        _("Dry win"): any(map(tally.is_dry, range(len(seats)))),
        _("Finished early"): tally.is_early,
        why_by_goat(tally): not tally.records,
    }
    return {
        "title": league_name,
        "subtitle": when,
        "heading": _("Goats") if len(goat_names) > 1 else _("Goat"),
        "names": goat_names,
        "figure": "goat",
        **({"score": " : ".join(records)} if records else {}),
        "rows": [
            {"label": side_label(names), "value": records[side] if records else ""}
            | ({"mark": marks[side]} if side in marks else {})
            for side, names in enumerate(seats)
        ],
        "footer": " · ".join(remark for remark, holds in remarks.items() if holds),
        "text": "\n".join([f"{league_name}, {day:%d.%m.%Y}", *describe_result(tally, seats)]),
        "fileName": f"kozel-{day:%d.%m.%Y}.png",
    }
