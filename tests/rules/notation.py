"""A round in one line: `out / 8` is the first side going out, `3+20 / 17` a fish.

`out / 8 on 0-0` names the last tile.
"""

from scoring.rules.hands import Hand
from scoring.rules.notation import last_from_json
from scoring.rules.replay import replay
from scoring.rules.rounds import Round, Table, check_round
from scoring.rules.settings import Rules

PAIRS = Table(2, pairs=True)
TWO = Table(2, pairs=False)
THREE = Table(3, pairs=False)


def played(line):
    line, _on, last = line.partition(" on ")
    entries = [entry.strip() for entry in line.split("/")]
    out = next((side for side, entry in enumerate(entries) if entry.startswith("out")), None)
    texts = [entry.removeprefix("out") for entry in entries]
    return Round(
        tuple(tuple(map(Hand.read, text.split("+"))) if text else () for text in texts),
        out,
        last=last_from_json(last or None),
    )


def tally(
    *lines, table=PAIRS, start=None, result=None, abandoned=False, goat=None, finished=False, **settings
):
    rules = Rules.from_json(settings)
    rounds = [played(line) for line in lines]
    for each in rounds:
        check_round(each, table, rules)
    return replay(
        rules, table, rounds, start=start, result=result, abandoned=abandoned, goat=goat, finished=finished
    )
