"""A pocket with years of parties: Chromium's storage is really filled."""

import json
import re
from datetime import datetime, timedelta
from uuid import UUID

import pytest
from playwright.sync_api import expect

from scoring.rules.settings import Rules
from tests.browser.pocket.in_hand import PARTY
from tests.browser.pocket.test_keeping import advice
from tests.transfer.pocket import SIDES, copy_of

COUNT = f"Object.keys(localStorage).filter((key) => key.startsWith('{PARTY}')).length"
FILL_AS_RELEASED = f"""(parties) => parties.findIndex((party) => {{
  const roundIds = party.rounds.map((_round, index) => `round-0${{index}}`);
  try {{
    localStorage["{PARTY}" + party.id] = JSON.stringify({{ party, roundIds, changed: 1, version: 1 }});
  }} catch {{
    return true;
  }}
}})"""
# Whatever looks at a held party parses its date, or reads it from the storage.
COUNT_LOOKS = """window.looks = 0;
for (const [owner, name] of [[Date, "parse"], [Storage.prototype, "getItem"]]) {
  const real = owner[name];
  owner[name] = function (text) {
    window.looks += 1;
    return real.call(this, text);
  };
}"""


def parties(count):
    """Three a day, each of nine rounds."""
    rounds = [
        {"ending": "out", "side": side, "player": SIDES[side][0], "hands": [20, None] if side else [None, 21]}
        for side in (0, 1) * 4 + (0,)
    ]
    first = datetime.fromisoformat("2001-01-01T09:00:00+02:00")
    return [
        {
            "id": str(UUID(int=number + 1)),
            "started": (first + timedelta(hours=8 * number)).isoformat(),
            "follows": str(UUID(int=number)),
            "rules": Rules().to_json(),
            "sides": SIDES,
            "rounds": rounds,
        }
        for number in range(count)
    ]


@pytest.mark.slow
def test_a_full_pocket_warns_counts_truly_opens_in_an_empty_one_and_makes_room(new_pocket, tmp_path):
    full, empty = new_pocket(), new_pocket()
    full.open_copy(copy_of(*parties(17_000)))
    added, left_out = map(int, re.findall(r"\d+", full.page.locator("#report").inner_text()))
    assert (added, added + left_out) == (full.page.evaluate(COUNT), 17_000)
    assert 14_000 < added < 17_000
    full.open()
    expect(advice(full)).to_contain_text("закінчується місце")
    full.start()
    full.play(20)
    expect(advice(full)).to_be_empty()

    full.go_to_copies()
    full.tap("Прибрати найдавніший рік")
    full.expect_toast("Спершу збережіть")
    empty.open_copy(full.save_copy(tmp_path).read_bytes())
    expect(empty.page.locator("#report")).to_have_text(f"Додано партій: {added + 1}.")
    assert empty.page.evaluate(COUNT) == added + 1

    full.tap("Прибрати найдавніший рік")
    [year, removed] = map(int, re.findall(r"\d+", full.page.locator("#panel").inner_text()))
    full.click(full.answer("Прибрати з цього телефона"))
    assert (year, full.page.evaluate(COUNT)) == (
        int(parties(17_000)[-added]["started"][:4]),
        added + 1 - removed,
    )


@pytest.mark.slow
def test_a_pocket_that_a_release_filled_has_room_again(pocket, tmp_path):
    given = parties(6000)
    count = pocket.page.evaluate(FILL_AS_RELEASED, given)
    assert count > 0
    pocket.reload()
    pocket.start()
    pocket.play(101)
    expect(advice(pocket)).not_to_contain_text("місце")
    assert pocket.page.evaluate(COUNT) == count + 1
    assert json.loads(pocket.save_copy(tmp_path).read_bytes())["parties"][:-1] == given[:count]


def test_saving_a_round_does_not_look_at_the_other_parties(new_pocket):
    pocket = new_pocket(script=COUNT_LOOKS)
    pocket.open_copy(copy_of(*parties(2000)))
    pocket.open()
    pocket.start()
    pocket.page.evaluate("window.looks = 0")
    pocket.play(20, 90)
    pocket.tap("Реванш")
    pocket.expect_records(0, 0)
    assert 0 < pocket.page.evaluate("looks") < 2000
