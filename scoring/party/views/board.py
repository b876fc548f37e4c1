"""The live part of the party page: records, sheet, and what can be done next.

`static/js/party/board.js` fills the same templates on the phone, and a test holds the two equal.
"""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from scoring.core.views.access import PartyVisit
from scoring.core.views.charts import Chart, line_chart
from scoring.party.forms.entry import Ending
from scoring.party.queries.sheet import Sheet
from scoring.party.views.evening_parts import evening_parts
from scoring.party.views.facts import facts_for_phone
from scoring.party.views.rows import render_rows
from scoring.party.wording import rounds as words
from scoring.party.wording.rounds import side_label

NEAR_THE_LIMIT = 0.75


def render_board(visit: PartyVisit, sheet: Sheet, facts: dict[str, Any] | None = None) -> SafeString:
    facts = facts or facts_for_phone(visit, sheet)
    tally, party, seats = sheet.tally, sheet.party, words.labelled(sheet.seats)
    is_from_paper = any((*tally.start.written, *tally.start.remembered, tally.start.carried))
    context = facts | {
        "league": visit.league.get_absolute_url(),
        "can_score": visit.can_score,
        "can_correct": visit.can_correct,
        "lost_rights": visit.lost_rights,
        "in_play": sheet.in_play,
        "is_fixed": sheet.result is not None,
        "has_no_records": tally.shown is None,
        "why_by_goat": words.why_by_goat(tally),
        "is_named": sheet.goat is not None,
        "is_nameless": sheet.is_nameless,
        "is_for_points": sheet.rules.shows_points(party.side_count),
        "is_finished_early": tally.is_early,
        "has_goat": tally.over,
        "lead": words.lead_label(sheet.rules, tally, seats) if sheet.in_play else "",
        "sides": party.side_count,
        "pairs": party.pairs,
        "limit": sheet.rules.limit,
        "records": [_record(sheet, side) for side in range(party.side_count)],
        "carried": _("Eggs: %d carried") % tally.score.carried if tally.score.carried else "",
        "from_paper": " : ".join(map(str, sheet.rules.as_shown(tally.start.written)))
        if is_from_paper
        else "",
        "rows": render_rows(sheet, editable=visit.can_correct),
        "last_id": sheet.last_id or "",
        "next_number": len(sheet.rounds) + 1,
        "undo_label": _("Undo round %d") % len(sheet.rounds) if sheet.rounds else _("Undo"),
        "previous": facts["follows"],
        "fixture": fixture_on_board(facts["fixture"], sheet),
        **evening_parts(visit, sheet, has_next=bool(facts["next"])),
    }
    if not sheet.in_play:
        summary = [f"{visit.league}, {facts['day']}", *words.describe_result(tally, seats)]
        context |= {
            "has_several_goats": len(tally.goats) > 1,
            "has_winners": bool(tally.winners),
            "chart": race_chart(sheet),
            "summary": "\n".join(summary) if party.counts else "",
            "reminds_of_owner_link": facts["remindsOfOwnerLink"],
        }
    return render_to_string("party/_board.html", context)


def race_chart(sheet: Sheet) -> Chart | None:
    """`static/js/party/race.js` is its twin."""
    tally = sheet.tally
    if not tally.steps:
        return None
    scores = [tally.start, *(step.after for step in tally.steps)]
    series = [
        (side_label(names), [sheet.rules.as_shown(score.written)[side] for score in scores])
        for side, names in enumerate(words.labelled(sheet.seats))
    ]
    return line_chart(_("The race to the limit, round by round"), series, [0, sheet.rules.limit])


def fixture_on_board(facts: dict[str, Any] | None, sheet: Sheet) -> dict[str, Any] | None:
    """`static/js/party/fixture.js` is its twin."""
    if facts is None:
        return None
    is_void = facts["isVoid"] or max(facts["wins"]) >= facts["needed"]
    winners = sheet.tally.winners if sheet.party.counts else ()
    wins = [count + (side in winners) for side, count in enumerate(facts["wins"])]
    return {
        "address": facts["address"],
        "is_void": is_void,
        "score": ":".join(map(str, wins)) if facts["needed"] > 1 and not is_void else "",
        "goes_on": max(wins) < facts["needed"] and not (is_void or facts["isLast"] or sheet.party.deleted),
    }


def _record(sheet: Sheet, side: int) -> dict[str, Any]:
    tally, rules, names = sheet.tally, sheet.rules, words.labelled(sheet.seats)[side]
    shown = tally.score.as_shown(rules)
    written, remembered = shown.written[side], shown.remembered[side]
    return {
        "label": words.side_label(names),
        "players": [
            {"name": name, "ending": Ending(side, seat if len(names) == 2 else None)}
            for seat, name in enumerate(names)
        ],
        "written": words.record_text(tally.shown, side),
        "remembered": remembered,
        "remembered_label": words.remembered_label(remembered) if remembered else "",
        "near": written >= rules.limit * NEAR_THE_LIMIT and not rules.shows_points(len(sheet.sides)),
        "goat": side in tally.goats,
        "won": side in tally.winners,
        "dry": tally.is_dry(side),
    }
