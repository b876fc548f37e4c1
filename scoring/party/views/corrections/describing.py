"""The change log in words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Change
from scoring.models.change import RoundFacts
from scoring.party.queries.facts import is_taken_back, round_from, round_numbers, started_from, still_stands
from scoring.party.queries.sheet import Sheet
from scoring.party.wording.changes import FACT_LABELS, ChangeLine, changed_settings, describe_fact
from scoring.party.wording.rounds import describe_round, labelled, side_label
from scoring.rules.settings import Rules


class Described(NamedTuple):
    change: Change
    lines: list[ChangeLine]
    fate: str  # Why it cannot be taken back. Empty while it stands.


def describe_changes(sheet: Sheet, changes: list[Change]) -> list[Described]:
    seated = {
        pk
        for each in changes
        for facts in (each.before, each.after)
        for side in facts.get("seats", [])
        for pk in side
    }
    names = dict(sheet.party.league.players.filter(pk__in=seated).values_list("pk", "name"))
    numbers = round_numbers(sheet, changes)
    return [
        Described(
            change, list(_lines(sheet, change, names, numbers.get(change.pk, {}))), _fate(sheet, change)
        )
        for change in changes
    ]


def _fate(sheet: Sheet, change: Change) -> str:
    if still_stands(sheet, change):
        return ""
    if is_taken_back(sheet, change):
        return _("This has been taken back.")
    return _("This was changed again later.")


def _lines(
    sheet: Sheet, change: Change, names: dict[int, str], numbers: dict[str, int]
) -> Iterator[ChangeLine]:
    before: dict[str, Any] = dict(change.before)
    after: dict[str, Any] = dict(change.after)
    if "rules" in after:
        yield from changed_settings(Rules.from_json(before["rules"]), Rules.from_json(after["rules"]))
    for uid, played in after.get("rounds", {}).items():
        subject = _round_name(sheet, UUID(uid), numbers.get(uid, 0))
        yield ChangeLine(subject, _round(sheet, before["rounds"][uid]), _round(sheet, played))
    for key, label in FACT_LABELS.items():
        if key in after and key not in ("rules", "rounds"):
            was, now = (_fact(sheet, names, key, facts) for facts in (before, after))
            yield ChangeLine(str(label), was, now)


def _round_name(sheet: Sheet, uid: UUID, then: int) -> str:
    entered = sheet.find(uid)
    now = then if entered is None or entered.hidden else sheet.number_of(entered)
    if now == then:
        return _("Round %d") % then
    return _("Round %(then)d (now %(now)d)") % {"then": then, "now": now}


def _round(sheet: Sheet, facts: RoundFacts | None) -> str:
    return describe_round(round_from(facts), labelled(sheet.seats)) if facts else _("not on the sheet")


def _fact(sheet: Sheet, names: dict[int, str], key: str, facts: dict[str, Any]) -> str:
    value = facts[key]
    if key == "seats":
        seats = [[names.get(pk, "?") for pk in side if pk] for side in value]
        return "; ".join(map(side_label, labelled(seats)))
    if key == "started":
        when = started_from(value)
        return (
            f"{when.astimezone(sheet.party.league.zone):%d.%m.%Y %H:%M}"
            if isinstance(when, datetime)
            else f"{when:%d.%m.%Y}"
        )
    return describe_fact(key, facts, labelled(sheet.seats), sheet.rules)
