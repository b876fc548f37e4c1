"""The change log in words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Change
from scoring.models.change import RoundFacts
from scoring.queries.party_facts import round_from, started_from
from scoring.queries.sheet import Sheet
from scoring.rules.settings import Rules
from scoring.wording.changes import Line, changed_settings, describe_fact
from scoring.wording.facts import FACT_LABELS
from scoring.wording.rounds import describe_round, side_label


class Described(NamedTuple):
    change: Change
    lines: list[Line]


def describe_changes(sheet: Sheet, changes: list[Change]) -> list[Described]:
    seated = {
        pk
        for each in changes
        for facts in (each.before, each.after)
        for side in facts.get("seats", [])
        for pk in side
    }
    names = dict(sheet.party.league.players.filter(pk__in=seated).values_list("pk", "name"))
    return [
        Described(change, list(_lines(sheet, names, dict(change.before), dict(change.after))))
        for change in changes
    ]


def _lines(
    sheet: Sheet, names: dict[int, str], before: dict[str, Any], after: dict[str, Any]
) -> Iterator[Line]:
    if "rules" in after:
        yield from changed_settings(Rules.from_json(before["rules"]), Rules.from_json(after["rules"]))
    for uid, played in after.get("rounds", {}).items():
        entered = sheet.find(UUID(uid))
        subject = _("Round %d") % (sheet.number_of(entered) if entered else 0)
        yield Line(subject, _round(sheet, before["rounds"][uid]), _round(sheet, played))
    for key, label in FACT_LABELS.items():
        if key in after and key not in ("rules", "rounds"):
            was, now = (_fact(sheet, names, key, facts) for facts in (before, after))
            yield Line(str(label), was, now)


def _round(sheet: Sheet, facts: RoundFacts | None) -> str:
    return describe_round(round_from(facts), sheet.seats) if facts else _("not on the sheet")


def _fact(sheet: Sheet, names: dict[int, str], key: str, facts: dict[str, Any]) -> str:
    value = facts[key]
    if key == "seats":
        return "; ".join(side_label([names.get(pk, "?") for pk in side]) for side in value)
    if key == "started":
        when = started_from(value)
        return (
            f"{when.astimezone(sheet.party.league.zone):%d.%m.%Y %H:%M}"
            if isinstance(when, datetime)
            else f"{when:%d.%m.%Y}"
        )
    return describe_fact(key, facts, sheet.seats)
