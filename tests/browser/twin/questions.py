"""Seeded questions, as plain JSON. Each function's name is that of a topic in answers.py and answers.js."""

import json
import unicodedata
from random import Random

from scoring.rules.hands import SET
from scoring.rules.rounds import Table
from scoring.rules.settings import CHOICES, KEYS, NUMBERS, PRESETS
from tests.cast import EXAMPLES

RANDOM_PARTIES = 5200  # Some are refused for a blank result, and 5,000 must be scored.

# Some names look like placeholders, of `%` or of JavaScript's `replace`.
SEATINGS = [
    [["Оля", "%(pips)d"], ["$& %s", "Ґанна"]],
    [["Оля"], ["100%"]],
    [["Оля"], ["%(side)s"], ["Євген"]],
    [["Оля"], ["Іван"], ["Ґанна"], ["Євген"]],
]
BAD_SEATINGS = [[], [["A"]], [["A", "B"]], [["A", "B"], ["C"]], [["A"], []], [["A"]] * 5, [["A", "B"]] * 3]
SETTING_VALUES = {key: [str(value) for value in choice] for key, choice in CHOICES.items()} | {
    "limit": [1, 30, 50, 101, 125, 1000],
    "threshold": [0, 1, 13, 25, 168],
    "lone_blank": [0, 10, 25, 100],
    "lone_six": [0, 12, 50, 100],
    "lone_doubles": [0, 12, 75, 100],
    "name": ["", "", "", "Дідові %s"],
    "deal": [None, 5, 7],
    "agreed": ["", "Who lost opens, 100%"],
}
JUNK_PIECES = [
    *"0167+,:.-–—−‐‑",
    *" \t\n\x1c\x85\xa0\u2009\u200b\u2028\u3000\ufeff",
    *("12", "007", "6-4", "4:6", "6–6", "0-0", "7-1", "006-004", "1000-1", "999999999", "1234567890"),
    *("٣", "５", "²", "1e2", "0x1", "я", "🐐", "\x00", "\u202e", "%s", "$&", "<b>"),
]
JUNK_VALUES = [None, True, -3, 2.5, 12.0, 10**10, "", [], [4], [[4], 4], [None, 4], [1, 2, 3], {}]


def parties():
    random = Random("parties")
    files = (json.loads((EXAMPLES / name).read_bytes()) for name in ("rules.json", "own-rules.json"))
    examples = [party for file in files for party in file["parties"]]
    return [*map(_example_party, examples), *(_party(random) for _ in range(RANDOM_PARTIES)), *_goats_alone()]


def written_rounds():
    """Rounds as a file or the server writes them, most with a fault."""
    random = Random("written")
    questions = []
    for _ in range(2000):
        seats = random.choice(SEATINGS)
        played = _round(random, Table.of(seats))
        for _ in range(random.randint(0, 2)):
            _spoil(random, played)
        questions.append({"rules": _rules(random), "seats": seats, "round": played})
    return questions + [questions[0] | {"seats": seats} for seats in BAD_SEATINGS]


def typed_rounds():
    random = Random("typed")
    seatings = random.choices(SEATINGS, weights=[4, 1, 1, 1], k=3000)
    return [
        {"rules": _rules(random), "seats": seats, "fields": _fields(random, Table.of(seats))}
        for seats in seatings
    ]


def round_pairs():
    """Two entries that are nearly the same, since unrelated ones never score alike."""
    random = Random("pairs")
    questions = []
    for _ in range(2000):
        seats = random.choice(SEATINGS)
        table = Table.of(seats)
        one, unrelated = _round(random, table), _round(random, table)
        other = one | {"hands": [_retyped(random, entry) for entry in one["hands"]]}
        if table.pairs and one["out"] is not None:
            other["seat"] = random.choice([None, 0, 1])
            other["hands"][one["out"]] = random.choice([one["hands"][one["out"]], 0, 9])
        if random.random() < 0.2:
            other["last"] = None
        if random.random() < 0.1:
            other = unrelated
        questions.append({"rules": _rules(random), "seats": seats, "one": one, "other": other})
    return questions


def records():
    random = Random("records")
    return [random.choices([0, 0, 9, 20, 101, 101, 130], k=random.randint(2, 4)) for _ in range(500)]


def settings():
    random = Random("settings")
    edges = [edge + by for each in NUMBERS.values() for edge in (each[0], each[-1]) for by in (-1, 0, 1)]
    values = [*edges, None, True, 5.5, "5", "", "sum", "own", "Own", ["sum"], {}]
    given = [
        *(preset.to_json() for preset in PRESETS.values()),
        *(_rules(random) for _ in range(500)),
        *({key: value} for key in (*KEYS, "Limit", "toString", "__proto__") for value in values),
    ]
    return [{"rules": rules, "seats": random.choice(SEATINGS)} for rules in given]


def letters():
    """Every kind of space, dash and digit. Unassigned codes are left out: a newer Unicode may assign them."""
    codes = [*range(0x3100), 0xD800, 0xE000, *range(0xFE00, 0x10000), 0x1F410, 0xE0001]
    kinds = {letter: unicodedata.category(letter) for letter in map(chr, codes)}
    return [
        letter for letter, kind in kinds.items() if kind != "Cn" and (kind[0] in "CNPZ" or letter in "−🐐")
    ]


def counts():
    return [*range(230), 1000, 1001, 1011]


def _example_party(party):
    rounds = [
        {"hands": each["hands"], "out": each.get("side"), "seat": None, "last": each.get("last")}
        for each in party["rounds"]
    ]
    return {"rules": party["rules"], "seats": party["sides"], "rounds": rounds}


def from_paper():
    random = Random(16)
    return [
        {
            "rules": _rules(random),
            "seats": seats,
            "start": {
                "written": random.choices([0, 11, 45, 100, 101, 201, 202, 99999], k=len(seats)),
                "remembered": random.choices([0, 1, 12, 13, 50], k=len(seats)),
                "carried": random.choice([0, 22, 99, 100, 999]),
            },
        }
        for seats in SEATINGS
        for _ in range(100)
    ]


def _goats_alone():
    beside = [
        {},
        {"abandoned": True},
        {"result": [101, 5]},
        {"rounds": [{"hands": [5, 9], "out": None, "seat": None}]},
        *({"start": {"written": [0, 0], "remembered": [0, 0], "carried": eggs}} for eggs in (0, 8)),
    ]
    return [
        {"rules": {}, "seats": seats, "rounds": [], "goat": goat} | facts
        for seats in SEATINGS
        for goat in (0, 1, 2, -1, True, "0")
        for facts in (beside if len(seats) == 2 else [{}])
    ]


def _party(random):
    seats = random.choice(SEATINGS)
    table = Table.of(seats)
    rounds = [_round(random, table) for _ in range(random.randint(0, 6))]
    party = {"rules": _rules(random), "seats": seats, "rounds": rounds}
    if random.random() < 0.25:
        party["start"] = {
            "written": random.choices([0, 0, 20, 88, 100, 101], k=table.sides),
            "remembered": random.choices([0, 1, 12], k=table.sides),
            "carried": random.choice([0, 0, 22]),
        }
    if random.random() < 0.1:
        party["result"] = random.choices([0, 0, 40, 101, 130], k=table.sides)
    if random.random() < 0.1:
        party["abandoned"] = True
    if random.random() < 0.2:
        party["finished"] = True
    if table.sides == 2 and "result" not in party and random.random() < 0.05:
        party["goat"] = random.randrange(2)
    return party


def _rules(random):
    """A few settings changed, from a preset or from nothing."""
    given = random.choice([{}, *(preset.to_json() for preset in PRESETS.values())])
    changed = random.sample(sorted(SETTING_VALUES), random.randint(0, len(SETTING_VALUES)))
    return given | {key: random.choice(SETTING_VALUES[key]) for key in changed}


def _round(random, table):
    """One that any rules accept. Small numbers are frequent, so that fish are often tied."""
    out = None if random.random() < 0.4 else random.randrange(table.sides)
    seat = random.choice([None, 0, 1]) if table.pairs and out is not None else None
    last = random.choice([None, None, None, SET[0], SET[-1]]) if out is not None else None
    spare = [tile for tile in SET if tile != last]
    most = random.choice([1, 3, 3, 14, 14, 30, 30, 30])
    huge = random.random() < 0.03
    hands = []
    for side in range(table.sides):
        count = table.side_size - 1 if side == out else random.randint(1, table.side_size)
        entry = [random.randint(0, 3) if huge else _hand(random, spare, most) for _ in range(count)]
        if huge and entry and side == 0:
            entry[0] = random.randint(97, 103)
        hands.append(entry if count == 2 else next(iter(entry), None))
    return {"hands": hands, "out": out, "seat": seat, "last": last and str(last)}


def _hand(random, spare, most):
    if random.random() < 0.8:
        return random.randint(0, most)
    # The spare tiles run from 0-0 to 6-6, the two that a table may price.
    places = [random.choice([0, -1, random.randrange(10)]) for _ in range(random.choice([1, 1, 2, 3]))]
    tiles = [random.sample(spare.pop(place), 2) for place in places]
    return " ".join(f"{left}-{right}" for left, right in tiles)


def _retyped(random, entry):
    """The same pips as one number, or now and then a pip more."""
    if entry is None or random.random() < 0.4:
        return entry
    hands = entry if isinstance(entry, list) else [entry]
    words = " ".join(map(str, hands)).replace("-", " ").split()
    return sum(map(int, words)) + (random.random() < 0.1)


def _junk(random):
    text = "".join(random.choices(JUNK_PIECES, k=random.choice([1, 2, 2, 3, 3, 4, 6])))
    if random.random() < 0.1:
        return (text * 210)[: random.choice([39, 40, 41, 199, 200, 201])]
    return text


def _spoil(random, played):
    hands = played["hands"]
    side = random.randrange(len(hands))
    match random.randrange(9):
        case 0:
            played[random.choice(["out", "seat"])] = random.choice([None, -1, 0, 1, 2, 4])
        case 1:
            played["hands"] = random.choice([hands[1:] or hands, [*hands, 5]])
        case 2:
            hands[side] = random.choice(JUNK_VALUES)
        case 3:
            hands[side] = None
        case 4:
            hands[side] = hands[side - 1] = random.choice(["6-4", "4-6 1-1", 84, 85])
        case 5:
            hands[side] = random.randint(150, 170)
        case 6:
            played["last"] = random.choice(["0-0", "6-6", "6:6", "5-5", "6-6 0-0", "", 0, True, []])
        case _:
            hands[side] = _junk(random)


def _fields(random, table):
    endings = ["fish", "fish", *(f"out-{side}" for side in range(table.sides))]
    if table.pairs:
        endings += ["out-0-0", "out-0-1", "out-1-0", "out-1-1"]
    if random.random() < 0.05:
        endings = ["", "out-4", "out-0-1", "out-0-2", "out-00", "Fish", " fish"]
    chances = {f"hand{side}": 0.98 for side in range(table.sides)} | {"partner": 0.7}
    chances |= dict.fromkeys(["hand0b", "hand1b"], 0.4 if table.pairs else 0.05)
    fields = {name: _typed_hand(random) for name, chance in chances.items() if random.random() < chance}
    if random.random() < 0.3:
        fields["last"] = random.choice(["0-0", "6-6", "6-6", "", "1-1", "x"])
    return fields | ({"ending": random.choice(endings)} if random.random() < 0.99 else {})


def _typed_hand(random):
    if random.random() < 0.15:
        return _junk(random)
    if random.random() < 0.02:
        return random.choice(["", "\u2003", "\x1f", "7".center(200), "7".center(201), "🐐+" * 99])
    numbers = ["0", "5", " 12 ", "23", "23", "40", "84", "85"]
    tiles = ["6-6", "0-0", "0-0 6-6", "6-4", "4-6", "1-2, 3:3", "5—5\xa02-0", "3-1", "5-2"]
    terms = random.choice([numbers, numbers, tiles, numbers + tiles])
    return "+".join(random.choices(terms, k=random.choice([1, 1, 1, 1, 2, 2, 3])))
