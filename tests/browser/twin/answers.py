"""How Python answers. answers.js has the same functions, and must give the same JSON."""

import json
from dataclasses import fields
from functools import cache
from types import SimpleNamespace

from django.http import QueryDict

from scoring.core.wording.errors import explain_error, quoted
from scoring.party.forms.entry import BadEntry, EntryForm, read_round
from scoring.party.wording import rounds as words
from scoring.party.wording.paper import notes_on_result, notes_on_start
from scoring.party.wording.rules_card import rules_card
from scoring.party.wording.settings import rules_name
from scoring.rules import errors
from scoring.rules.hands import PIPS_IN_SET, SET, Hand
from scoring.rules.lead import leader_of
from scoring.rules.notation import hands_from_json, hands_to_json, last_from_json
from scoring.rules.notes import Doubt, notes_on
from scoring.rules.ranking import rank
from scoring.rules.replay import Tally, reached_limit, replay
from scoring.rules.rounds import Round, Table, check_round
from scoring.rules.settings import CHOICES, NUMBERS, PRESETS, Rules, preset_of
from scoring.rules.step import Score, Step, Working, score_alike


def answer(topic, questions):
    """A refusal is an answer too."""
    return json.loads(json.dumps([_or_refusal(topic, each) for each in questions], default=_plain))


def constants(_question):
    numbers = {key: {"least": each[0], "most": each[-1], "step": each.step} for key, each in NUMBERS.items()}
    return {
        "defaults": Rules.from_json({}),
        "numbers": numbers,
        "choices": {key: list(choice) for key, choice in CHOICES.items()},
        "presets": PRESETS,
        "set": [tile._asdict() for tile in SET],
        "pips": PIPS_IN_SET,
    }


def parties(party):
    rules, table, rounds, tally = _replayed(party)
    return {
        "tally": tally,
        "halfway": tally.score_after(len(tally.steps) // 2),
        "leader": (leader := leader_of(rules, tally)) and leader._asdict(),
        "reached_limit": reached_limit(rules, tally.score),
        "notes": [notes_on(played, table) for played in rounds],
        "written": [hands_to_json(played.hands) for played in rounds],
    }


def party_words(party):
    rules, table, rounds, tally = _replayed(party)
    seats = party["seats"]
    return {
        "rounds": [words.describe_round(played, seats) for played in rounds],
        "notes": [words.explain_note(note, seats) for played in rounds for note in notes_on(played, table)],
        "workings": [
            words.explain_column(step, side, rules, table)
            for step in tally.steps
            for side in range(table.sides)
        ],
        "remarks": [words.remark_on(step, rules) for step in tally.steps],
        "nameless": words.labelled([()] * table.sides),
        "result": words.describe_result(tally, seats),
        "lead": words.lead_label(rules, tally, seats),
    }


def from_paper(question):
    rules, start = Rules.from_json(question["rules"]), question["start"]
    score = Score(tuple(start["written"]), tuple(start["remembered"]), start["carried"])
    sides = [words.side_label(names) for names in question["seats"]]
    return [notes_on_result(rules, score.written, sides), notes_on_start(rules, score, sides)]


def written_rounds(question):
    rules, table = _rules_and_table(question)
    return _checked(question["round"], table, rules)


def typed_rounds(question):
    rules, table = _rules_and_table(question)
    sheet = SimpleNamespace(party=SimpleNamespace(table=table), rules=rules, seats=question["seats"])
    data = QueryDict(mutable=True)
    data.update(question["fields"])
    form = EntryForm(sheet, data)
    played = form.read()
    return {
        "read": _or_refusal(read_round, data, table),
        "checked": played or form.error,
        "retyped": played and EntryForm(sheet, QueryDict(), played).typed,
    }


def round_pairs(question):
    rules, table = _rules_and_table(question)
    return score_alike(rules, table, _round(question["one"]), _round(question["other"]))


def records(question):
    return rank(question)


def settings(question):
    rules, table = _rules_and_table(question)
    return {
        "rules": rules,
        "dealt": rules.dealt_for(table.players),
        "preset": preset_of(rules),
        "name": rules_name(rules),
        "card": rules_card(rules, table),
        "counts_partner": table.counts_partner(rules),
        "prices": [rules.priced_twelves, rules.prices_lone_tiles],
    }


def letters(letter):
    texts = [f"{letter}5{letter}", f"6{letter}4", f"6-4{letter}1-1", f"-{letter}5", f"{letter}5"]
    return {"quoted": quoted(letter * 2), "hands": [_or_refusal(Hand.read, text) for text in texts]}


def counts(count):
    return [words.remembered_label(count), words.carried_label(count)]


def _rules_and_table(question):
    return Rules.from_json(question["rules"]), Table.of(question["seats"])


def _round(written):
    return Round(
        hands_from_json(written["hands"]),
        written["out"],
        written["seat"],
        last_from_json(written.get("last")),
    )


def _checked(written, table, rules):
    played = _round(written)
    check_round(played, table, rules)
    return played


def _replayed(party):
    rules, table = _rules_and_table(party)
    rounds = [_checked(written, table, rules) for written in party["rounds"]]
    start = None
    if given := party.get("start"):
        start = Score(tuple(given["written"]), tuple(given["remembered"]), given["carried"])
    ending = {key: party[key] for key in ("result", "abandoned", "goat", "finished") if key in party}
    return rules, table, rounds, replay(rules, table, rounds, start=start, **ending)


def _or_refusal(function, *arguments):
    try:
        return function(*arguments)
    except (errors.RuleError, BadEntry) as error:
        return error


def _plain(value):
    """Goes by each class's own fields, so that one added in Python alone makes a difference."""
    if isinstance(value, Hand):
        return _fields_of(value) | {"tiles": [tile._asdict() for tile in value.tiles]}
    if isinstance(value, Round):
        played = _fields_of(value)
        last = played.pop("last")
        return played | {"last": str(last)} if last else played
    if isinstance(value, Step):
        step = _fields_of(value)
        step["isFinal"] = step.pop("is_final")
        return step
    if isinstance(value, Working):
        return _fields_of(value) | {"points": value.points}
    if isinstance(value, Tally):
        dry = [side for side in range(len(value.score.written)) if value.is_dry(side)]
        own = {name: each for name, each in _fields_of(value).items() if name != "may_be_dry"}
        own["isEarly"] = own.pop("is_early")
        return own | {"dry": dry, "over": value.over}
    if isinstance(value, Rules):
        return value.to_json()
    if isinstance(value, Doubt):
        return value.name
    if isinstance(value, errors.UnknownSetting | errors.BadSetting):
        return {"kind": type(value).__name__, "key": value.key}
    if isinstance(value, errors.RuleError):
        return {"kind": type(value).__name__, "side": None, "words": explain_error(value)} | _fields_of(value)
    return _fields_of(value)


def _fields_of(value):
    return {name: getattr(value, name) for name in _field_names(type(value))}


@cache
def _field_names(kind):
    return [field.name for field in fields(kind)]
