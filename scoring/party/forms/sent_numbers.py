"""Reading the numbers from paper and the corrections that an outbox's items bring."""

from datetime import date

from django.core.exceptions import ValidationError

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.forms.fields import DayField
from scoring.core.wording.errors import explain_error
from scoring.models.change import Facts, RoundFacts
from scoring.party.forms.outbox import Item, Unreadable, read_rules, read_seats, read_stored_round
from scoring.party.queries.facts import round_facts
from scoring.party.services.outbox_starts import Paper
from scoring.party.services.sent_corrections import SentCorrection
from scoring.party.services.sent_seats import is_nameless
from scoring.rules.errors import RuleError
from scoring.rules.replay import replay
from scoring.rules.rounds import Table, check_round
from scoring.rules.settings import Rules
from scoring.rules.step import Score


def read_paper(item: Item, table: Table) -> Paper:
    if item.values.get("paper") is None:
        return Paper()
    paper = _read_numbers(Item(item.get("paper", dict)), table)
    if paper.day and paper.result is None and paper.goat is None:
        raise Unreadable
    return paper


def read_correction(item: Item, table: Table) -> SentCorrection:
    given = [Item(item.get(key, dict)) for key in ("before", "after")]
    seats = (read_seats(given[0]), read_seats(given[1])) if "seats" in given[1].values else None
    # Names may show that those who were taken for two pairs are two people, or the other way round.
    tables = [Table.of(each) for each in seats] if seats else [table, table]
    before, after = map(_read_facts, given, tables)
    if before.keys() != after.keys() or before.get("rounds", {}).keys() != after.get("rounds", {}).keys():
        raise Unreadable
    is_other_table = seats and tables[0] != tables[1] and not any(map(is_nameless, seats))
    if is_other_table or any(each.sides != table.sides for each in tables):
        raise Unreadable
    written, precedes = item.numbers("written"), item.optional_uuid("precedes")
    return SentCorrection(item.uuid("id"), before, after, written, precedes, seats)


def _read_facts(given: Item, table: Table) -> Facts:
    facts: Facts = {}
    rounds = given.parts("rewritten") if "rewritten" in given.values else []
    if "round" in given.values:
        rounds.append(Item(given.get("round", dict)))
    if rounds:
        facts["rounds"] = {str(each.uuid("id")): _read_round(each, table) for each in rounds}
    if "rules" in given.values:
        facts["rules"] = read_rules(given).to_json()
    if "paper" in given.values:
        paper = _read_numbers(Item(given.get("paper", dict)), table)
        facts["start"] = (paper.start or Score.blank(table.sides)).to_json()
        facts["result"] = list(paper.result) if paper.result else None
        facts["goat"] = paper.goat
    return facts


def _read_round(given: Item, table: Table) -> RoundFacts | None:
    """With no hands, it is off the sheet."""
    if "hands" not in given.values:
        return None
    if not all(given.values.get(key) is None or given.get(key, int) >= 0 for key in ("out", "seat")):
        raise Unreadable
    played = read_stored_round(given)
    try:
        check_round(played, table, Rules())  # The party's own rules are asked when it is stored.
    except RuleError as error:
        raise Refusal(explain_error(error)) from error
    return round_facts(played)


def _read_numbers(given: Item, table: Table) -> Paper:
    has = {key for key, value in given.values.items() if value is not None}
    paper = Paper(
        start=_read_score(Item(given.get("start", dict)), table) if "start" in has else None,
        result=_read_records(given, "result", table) if "result" in has else None,
        goat=given.get("goat", int) if "goat" in has else None,
        day=_read_day(given.get("day", str)) if "day" in has else None,
    )
    try:
        replay(Rules(), table, [], start=paper.start, result=paper.result, goat=paper.goat)
    except RuleError as error:
        raise Refusal(explain_error(error)) from error
    return paper


def _read_score(given: Item, table: Table) -> Score:
    carried = given.get("carried", int)
    if not 0 <= carried <= limits.RECORD:
        raise Unreadable
    return Score(_read_records(given, "written", table), _read_records(given, "remembered", table), carried)


def _read_records(given: Item, key: str, table: Table) -> tuple[int, ...]:
    records = given.numbers(key)
    if len(records) != table.sides or not all(0 <= record <= limits.RECORD for record in records):
        raise Unreadable
    return tuple(records)


def _read_day(text: str) -> date:
    try:
        day: date = DayField().clean(text)
    except ValidationError as error:
        raise Refusal(error.messages[0]) from error
    return day
