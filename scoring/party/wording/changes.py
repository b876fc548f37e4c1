"""A party's facts, and how two versions of them differ, in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.party.wording.rounds import Seats, records_text, side_label
from scoring.party.wording.settings import SETTING_WORDS, describe_setting
from scoring.rules.settings import Rules
from scoring.rules.step import Score

FACT_LABELS = {
    "seats": gettext_lazy("Players"),
    "started": gettext_lazy("Date"),
    "rules": gettext_lazy("Rules"),
    "rounds": gettext_lazy("Rounds"),
    "note": gettext_lazy("Note"),
    "start": gettext_lazy("From paper"),
    "result": gettext_lazy("Fixed result"),
    "goat": gettext_lazy("Named goat"),
    "abandoned": gettext_lazy("Abandoned"),
    "finished": gettext_lazy("Finished early"),
    "deleted": gettext_lazy("Deleted"),
}


class ChangeLine(NamedTuple):
    subject: str
    before: str
    after: str


def changed_settings(before: Rules, after: Rules) -> Iterator[ChangeLine]:
    for key, words in SETTING_WORDS.items():
        was, now = getattr(before, key), getattr(after, key)
        if was != now:
            yield ChangeLine(str(words.label), describe_setting(key, was), describe_setting(key, now))


def describe_fact(key: str, facts: Mapping[str, Any], seats: Seats, rules: Rules) -> str:
    """Any of the facts but the seats, the date, the rules and the rounds."""
    value, goat = facts[key], facts.get("goat")
    if key == "goat":
        return "—" if goat is None else side_label(seats[goat])
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if not value or (key == "start" and goat is not None and value == Score.blank(len(seats)).to_json()):
        return "—"
    if key == "start":
        sides = [
            f"{written} ({kept})" for written, kept in zip(value["written"], value["remembered"], strict=True)
        ]
        return f"{' : '.join(rules.as_shown(sides))}, {_('Eggs')}: {value['carried']}"
    return records_text(rules.as_shown(value)) if key == "result" else str(value)
