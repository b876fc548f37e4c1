"""What the user has answered and chosen on an import's pages. Each page carries the earlier answers on."""

import re

from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring.core.names import name_key, tidy

CHOSEN, TYPED, SAME_AS = "answer-", "typed-", "same-"


def answers_in(data: QueryDict) -> dict[str, str]:
    """By each question's key. A choice goes before what is typed, which for columns has a field for each."""
    typed = {
        name.removeprefix(TYPED): ",".join(data.getlist(name)) for name in data if name.startswith(TYPED)
    }
    answers = {key: text.strip() for key, text in typed.items() if text.strip(", ")}
    return answers | {key: choice for key, choice in _with_prefix(data, CHOSEN).items() if choice}


def role_choices() -> list[tuple[str, str]]:
    sides = [
        choice
        for side in range(1, 5)
        for choice in (
            (f"names-{side}", _("Side %d: names") % side),
            (f"score-{side}", _("Side %d: score") % side),
        )
    ]
    return [
        ("", _("Ignore")),
        ("date", _("Date")),
        *sides[:4],
        ("score", _("The whole score, as in 104:57")),
        ("sides", _("Both sides, as in A + C - B + D")),
        ("winners", _("Who won")),
        ("goats", _("Who was the goat")),
        *sides[4:],
        ("time", _("Time")),
        ("note", _("Note")),
        ("round", _("The round’s number")),
    ]


def same_as(data: QueryDict) -> dict[str, str]:
    """By the key of a new name, the player whom the user says that it is."""
    return {name_key(name): tidy(other) for name, other in _with_prefix(data, SAME_AS).items() if tidy(other)}


def number_in(data: QueryDict, field: str) -> int | None:
    text = data.get(field, "")
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else None


def _with_prefix(data: QueryDict, prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): data.get(name, "") for name in data if name.startswith(prefix)}
