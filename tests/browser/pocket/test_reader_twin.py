"""The pocket takes and refuses the league files that a server does, and for the same cause."""

import copy
import io
import json

from django.utils import translation

from scoring.transfer.files.faults import BadFile
from scoring.transfer.league_file.reader import read_league_file
from tests.browser.sources import load_kit, open_without_server
from tests.transfer.pocket import copy_of, party

VERDICTS = """(files) => files.map((file) => {
  try {
    return kit.readLeagueFile(JSON.parse(file)) && "";
  } catch (error) {
    if (error instanceof kit.BadFile) return error.message;
    throw error;
  }
})"""
ROUNDS = [
    {"ending": "out", "side": 0, "player": "Оля", "hands": [3, ["6-6", 4]], "last": "0-0"},
    {"ending": "fish", "hands": ["6-4 1-0", 15]},
]
SOUND = copy_of(
    party(
        rounds=ROUNDS,
        rules={
            "limit": 101,
            "deal": 7,
            "fish_tie": "both",
            "partner_pips": "added",
            "agreed": "так",
            "name": "Дідові",
        },
        start={"written": [13, 0], "remembered": [0, 5], "carried": 2},
        result=[101, 0],
        note="у дворі",
        abandoned=False,
        follows=party(number=2)["id"],
    ),
    party(20, number=2),
    party(number=3) | {"goat": 1, "result": None, "start": {"carried": 0}},
    party(20, number=4) | {"sides": [[None, None], [None, None]], "goat": 0, "finished": True},
) | {
    "rules": {"threshold": 13},
    "players": [{"name": "Оля", "former_names": ["Ольга"], "retired": False}],
    "seasons": [{"name": "Літо", "from": "2026-06-01", "to": "2026-08-31"}],
}
VALUES = [
    *(None, True, False, 0, 1, 2, -1, 1.5, 7.0, 169, 100_000, [], [0, 0], [[]], [1, 2, 3], {}, {"x": 1}),
    *("", " ", "x", "оля", "Іван", "6-6", "7-1", "fish", "out", "я" * 61, "я" * 501, "a\x07", "Asia/Tokyo"),
    *("2026-05-09", "2026-02-30", "1899-12-31", "2026-05-09T18:30", "2026-05-09T25:00Z", "2026-05-09 18:30Z"),
    *("2026-05-09T18:30:00.123456-0330", "2026-05-09T24:00:01Z", party(number=2)["id"].replace("-", "")),
]


def paths_in(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths_in(child, (*path, key))


def spoiled():
    for *steps, last in paths_in(SOUND):
        if last == "time_zone":  # By design: an old phone does not know every zone, so it refuses none.
            continue
        for value in VALUES:
            file = holder = copy.deepcopy(SOUND)
            for step in steps:
                holder = holder[step]
            holder[last] = value
            yield (*steps, last), value, json.dumps(file)


def verdict_of_server(text):
    try:
        read_league_file(io.BytesIO(text.encode()))
    except BadFile as error:
        return str(error)
    return ""


def is_same(value, drawn, served):
    """By design: each writes a list or a flag its own way, and the server also lists a setting's values."""
    if isinstance(value, str | int) and not isinstance(value, bool) and "Found “[" not in served:
        return drawn == served or (bool(drawn) and served.startswith(f"{drawn} It takes:"))
    return drawn.partition("“")[0] == served.partition("“")[0]


def test_each_value_spoiled_in_each_way(chromium):
    cases = list(spoiled())
    with chromium.new_page() as page, translation.override("en"):
        # The reader shares its checks of names with the New party form's, and needs nothing of the page.
        open_without_server(page)
        load_kit(page, "pocket/copies/league-reader", "pocket/copies/values")
        drawn = page.evaluate(VERDICTS, [text for _path, _value, text in cases])
        served = [verdict_of_server(text) for _path, _value, text in cases]
    unlike = [
        (path, value, mine, theirs)
        for (path, value, _text), mine, theirs in zip(cases, drawn, served, strict=True)
        if not is_same(value, mine, theirs)
    ]
    assert unlike == []
    assert 0.1 < served.count("") / len(served) < 0.5
