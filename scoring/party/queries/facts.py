"""A party's facts in the form that corrections use, and what has become of its logged changes."""

import hashlib
import json
from datetime import UTC, date, datetime
from typing import Any, cast

from scoring.models import Change
from scoring.models.change import Facts, RoundFacts
from scoring.party.queries.rounds import Entered
from scoring.party.queries.sheet import Sheet
from scoring.rules.notation import hands_from_json, hands_to_json, last_from_json
from scoring.rules.rounds import Round
from scoring.rules.settings import Rules


def round_facts(played: Round) -> RoundFacts:
    facts = RoundFacts(out=played.out, seat=played.seat, hands=hands_to_json(played.hands))
    if played.last:
        facts["last"] = str(played.last)
    return facts


def round_from(facts: RoundFacts) -> Round:
    return Round(
        hands_from_json(facts["hands"]), facts["out"], facts["seat"], last_from_json(facts.get("last"))
    )


def started_fact(when: date | datetime) -> str:
    return (when.astimezone(UTC) if isinstance(when, datetime) else when).isoformat()


def started_from(fact: str) -> date | datetime:
    return datetime.fromisoformat(fact) if "T" in fact else date.fromisoformat(fact)


def difference(sheet: Sheet, wanted: Facts) -> tuple[Facts, Facts]:
    """The wanted facts that the party does not have: as they are now, and as they are wanted."""
    present = _facts_of(sheet)
    if "rules" in wanted:
        # Rules that an earlier release logged lack the settings added since, which have their defaults.
        wanted = wanted | {"rules": Rules.from_json(wanted["rules"]).to_json()}
    after: dict[str, Any] = {
        key: value for key, value in wanted.items() if key != "rounds" and value != present[key]
    }
    before = {key: present[key] for key in after}
    rounds = {
        uid: facts for uid, facts in wanted.get("rounds", {}).items() if facts != present["rounds"].get(uid)
    }
    if rounds:
        before["rounds"], after["rounds"] = {uid: present["rounds"].get(uid) for uid in rounds}, rounds
    return cast(Facts, before), cast(Facts, after)


def rounds_with(sheet: Sheet, wanted: Facts) -> list[Entered]:
    """The rounds that the sheet would have with these facts."""
    changed, rounds = wanted.get("rounds", {}), []
    for each in sheet.entered:
        if facts := changed.get(str(each.uid)):
            rounds.append(each._replace(played=round_from(facts)))
        elif not (each.hidden or str(each.uid) in changed):
            rounds.append(each)
    return rounds


def fingerprint(sheet: Sheet) -> str:
    """Tells this party as it stands from any other. Unlike its revision, its neighbours do not change it."""
    party = sheet.party
    state = [party.pk, party.history_version, len(sheet.entered), sheet.seats, _facts_of(sheet)]
    return hashlib.sha256(json.dumps(state).encode()).hexdigest()[:16]


def still_stands(sheet: Sheet, change: Change) -> bool:
    return not difference(sheet, change.after)[1]


def is_taken_back(sheet: Sheet, change: Change) -> bool:
    return not difference(sheet, change.before)[1]


def round_numbers(sheet: Sheet, changes: list[Change]) -> dict[int, dict[str, int]]:
    """By change and round, the number that the round had then. Later inserts and deletions move it."""
    wanted = {change.pk for change in changes if "rounds" in change.after}
    if not wanted:
        return {}
    since = sheet.party.changes.filter(pk__gte=min(wanted), before__has_key="rounds").order_by("-pk")
    on_sheet, numbers = {str(each.uid) for each in sheet.rounds}, {}
    for pk, earlier in since.values_list("pk", "before__rounds").iterator():
        were_there = {uid for uid, played in earlier.items() if played}
        after, on_sheet = on_sheet, (on_sheet - earlier.keys()) | were_there
        if pk in wanted:
            numbers[pk] = _numbered(sheet, after) | _numbered(sheet, on_sheet)
    return numbers


def _numbered(sheet: Sheet, on_sheet: set[str]) -> dict[str, int]:
    in_order = (uid for each in sheet.entered if (uid := str(each.uid)) in on_sheet)
    return {uid: number for number, uid in enumerate(in_order, 1)}


def _facts_of(sheet: Sheet) -> dict[str, Any]:
    party = sheet.party
    return {
        "rules": sheet.rules.to_json(),
        "seats": sheet.chairs,
        "started": started_fact(party.when),
        "note": party.note,
        "start": party.start(sheet.sides).to_json(),
        "result": list(sheet.result) if sheet.result else None,
        "goat": sheet.goat,
        "abandoned": party.abandoned,
        "finished": party.finished_early,
        "deleted": party.deleted,
        "rounds": {str(each.uid): round_facts(each.played) for each in sheet.rounds},
    }
