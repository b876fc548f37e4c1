"""An import's questions as the command prints them, and the flags that answer them."""

import re
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from scoring.transfer.questions import MOST_SHOWN, Question, Topic, answer_key

_FLAGS = {
    Topic.DATES: ("dmy|mdy", "how to read 03/04/2026"),
    Topic.YEAR: ("YYYY", "the year of the first date that has none"),
    Topic.DAY: ("[SHEET=]YYYY-MM-DD", "the day of a table that has no dates"),
    Topic.NEW_YEAR: ("ROW=yes|no", "whether the year turns at a date that is out of order"),
    Topic.DAY_OF: ("ROW=above|YYYY-MM-DD", "the day of the rows under a sub-heading"),
    Topic.COLUMNS: (
        "[SHEET=]LIST|skip",
        "what each column holds, between commas: date, time, names-1 to names-4, score-1 to score-4, sides, "
        "score, winners, goats, round, note or ignore",
    ),
    Topic.SHEET: ("SHEET=read|skip", "whether a sheet that is unlike the others holds parties"),
    Topic.COLUMN: ("HEADING=player|parties|ignore", "what a column of numbers is"),
    Topic.ROWS: ("[SHEET=]rounds|parties", "what rows with low numbers are"),
    Topic.ROW: ("ROW=party|skip", "whether a row that is unlike the others is a party"),
    Topic.SCORE: ("ROW=104:57", "the score that a spreadsheet took for a time"),
    Topic.GOAT: ("ROW=named|score", "what decides where the goats’ column and the score disagree"),
    Topic.PAIRS: ("yes|no", "whether cells such as “Taras Luba” name pairs"),
    Topic.NUMBERS: ("penalties|points", "what a table holds, if the league is shown as points"),
    Topic.NAME: ("NAME=same|new", "whether a name is that of the player whom it resembles, or once was"),
    Topic.OLD_ROWS: ("NAME=earlier|later", "whose rows are from before a name changed hands"),
    Topic.REPEAT: ("ROW=correct|add|skip", "what to do with a row that is much like a party of the league"),
}
_PLAIN = re.compile(r"[\w=:,.-]+")  # Any other is put in the quotes that every shell knows.


def add_flags(parser: ArgumentParser) -> None:
    answers = parser.add_argument_group(
        "answers", "Each may be repeated. With no ROW=, NAME= or the like, it answers all of its kind."
    )
    for topic, (form, meaning) in _FLAGS.items():
        answers.add_argument(f"--{topic}", dest=topic, metavar=form, action="append", help=meaning)


def answers_in(options: dict[str, Any]) -> dict[str, str]:
    given = {}
    for topic in Topic:
        for value in options[topic] or ():
            subject, _equals, answer = str(value).rpartition("=")
            given[answer_key(topic, subject)] = answer.strip()
    return given


def _answers_to(question: Question) -> dict[str, str]:
    """What the flag may be given, with its meaning."""
    example = _("An example. “kozel import --help” lists what a column can be.") if question.sample else ""
    answers = question.choices | ({question.form: example} if question.form else {})
    return {f"{question.subject}={each}" if question.subject else each: why for each, why in answers.items()}


def as_json(question: Question) -> dict[str, object]:
    return {
        "flag": f"--{question.topic}",
        "question": " ".join(filter(None, [question.text, question.fault])),
        "rows": _rows_of(question),
        "answers": [{"value": value, "meaning": why} for value, why in _answers_to(question).items()],
    }


def _rows_of(question: Question) -> list[str]:
    return [f"{place}: {text}" for place, text in question.rows_shown]


def in_words(questions: list[Question]) -> str:
    lines = [_("Nothing was imported. Answer these questions with their flags:")]
    for question in questions[:MOST_SHOWN]:
        lines += ["", question.text, *(f"  {row}" for row in _rows_of(question))]
        if question.more_rows:
            lines.append("  " + _("More rows: %d") % question.more_rows)
        if question.fault:
            lines.append(f"  --{question.topic} {question.said}: {question.fault}")
        for value, why in _answers_to(question).items():
            typed = value if _PLAIN.fullmatch(value) else f'"{value}"'
            lines.append(f"    --{question.topic} {typed}   {why}".rstrip())
    if (more := len(questions) - MOST_SHOWN) > 0:
        lines += ["", _("More questions will follow: %d.") % more]
    return "\n".join(lines)
