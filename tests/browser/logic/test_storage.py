"""An outbox of any length outlasts a full storage, a second tab and a page that dies."""

import pytest

_WITH_KIT = """async (given) => {
  const {
    afterEachWrite, asStored, fillStorage, idsOf, isStored, itemOf, itemsUpTo, keysAfter, LEAGUE, load,
    Outbox, SEASON, Sender, serve, SHEET, store, UNSENT, UNSENT_BATCH, UNSENT_VERSION_2, unsentIn,
    waitingLeagues,
  } = await import("/logic/storing.js");
  %s
}"""


@pytest.fixture
def run(chromium, empty_page):
    """Runs a script in a page with a storage of its own."""
    with chromium.new_page() as page:
        page.goto(empty_page.url)
        yield lambda script, given=None: page.evaluate(_WITH_KIT % script, given)


def numbers(count):
    return [str(number) for number in range(count)]


_HOLD_LEAGUES = """
  const lines = Array.from({ length: 8 }, (_line, index) => [index, "x".repeat(1000)]);
  store(SHEET + LEAGUE + "party", { version: 1, facts: "x".repeat(2000) });
  store(SEASON + LEAGUE, { version: 1, lines });
  store(SEASON + "/l/unlined/", { version: 1 });
  fillStorage();
  store(given.key, { version: 1, text: "x".repeat(given.size) });
  const { lines: left, isCut = false } = JSON.parse(localStorage[SEASON + LEAGUE]);
  return {
    fits: isStored(given.key),
    sheets: keysAfter(SHEET).length,
    lines: left.map(([index]) => index),
    isCut,
    unlined: load(SEASON + "/l/unlined/"),
    isOutboxStored: new Outbox(LEAGUE).isStored,
  };"""


@pytest.mark.parametrize(
    ("key", "size", "fits", "sheets", "lines"),
    [
        ("kozel:draft:", 1000, True, 0, 8),
        ("kozel:draft:", 5000, True, 0, 4),
        ("kozel:draft:", 7500, True, 0, 2),
        ("kozel:draft:", 20_000, False, 0, 0),
        ("kozel:sheet:/l/other/party", 1000, False, 1, 8),
        ("kozel:season:/l/other/", 1000, False, 1, 8),
    ],
)
def test_sheets_and_then_older_lines_give_way_to_anything_else(run, key, size, fits, sheets, lines):
    assert run(_HOLD_LEAGUES, {"key": key, "size": size}) == {
        "fits": fits,
        "sheets": sheets,
        "lines": list(range(lines)),
        "isCut": lines < 8,
        "unlined": {"version": 1},
        "isOutboxStored": True,
    }


def test_a_stored_season_gives_way_when_a_longer_one_did_not_fit(run):
    assert run("""
      const season = (count) => ({ version: 1, lines: Array(count).fill("x".repeat(1000)) });
      store(SEASON + LEAGUE, season(4));
      fillStorage();
      store(SEASON + LEAGUE, season(40));
      const outbox = new Outbox(LEAGUE);
      outbox.change(() => itemsUpTo(1));
      return [outbox.isStored, load(SEASON + LEAGUE).lines.length];""") == [True, 2]


def test_a_correction_is_shown_only_with_its_before_and_after(run):
    assert run("""
      const parts = [{ before: {} }, { after: {} }, { before: {}, after: {} }];
      const items = parts.map((each, index) => ({ ...itemOf(`${index}`), kind: "correct", ...each }));
      store(UNSENT + LEAGUE, { version: 3, items });
      return idsOf(unsentIn(LEAGUE));""") == ["2"]


def test_a_page_that_dies_at_any_write_leaves_the_list_as_before_or_as_after(run):
    faults, most_batches = run("""
      let seed = 34;
      const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
      const fresh = (count) => Array.from({ length: count }, () => itemOf(`new ${below(1e9)}`));
      const edits = [
        (items) => [...items, ...fresh(below(40))],
        (items) => items.slice(below(20)),
        (items) => items.toSpliced(below(items.length + 1), below(3), ...fresh(below(3))),
        (items) => items.map((item) => (below(30) ? item : { ...item, tried: !item.tried })),
        (items) => (below(10) ? items : []),
      ];
      const text = (items) => items.map(({ id, tried }) => id + tried).join();
      let [allowed, faults, mostBatches] = [[text(itemsUpTo(70))], 0, 0];
      store(UNSENT_VERSION_2 + LEAGUE, { version: 2, items: itemsUpTo(70) });
      afterEachWrite(() => (faults += !allowed.includes(text(asStored(unsentIn)))));
      const outbox = new Outbox(LEAGUE);
      for (let step = 0; step < 150; step++) {
        const after = edits[below(edits.length)](outbox.items);
        allowed = [text(outbox.items), text(after)];
        outbox.items = after;
        faults += [outbox.items, asStored(unsentIn)].some((items) => text(items) !== text(after));
        mostBatches = Math.max(mostBatches, keysAfter(UNSENT_BATCH).length);
      }
      return [faults, mostBatches];""")
    assert faults == 0
    assert most_batches > 3


def test_an_item_costs_as_much_reading_and_writing_with_many_waiting_as_with_few(run):
    few, many = run("""
      let characters = 0;
      const parse = JSON.parse;
      JSON.parse = (text) => ((characters += text.length), parse(text));
      afterEachWrite((text) => (characters += text.length));
      const costs = [];
      for (const waiting of [96, 1344]) {
        const outbox = new Outbox(`/l/${waiting}/`);
        outbox.items = itemsUpTo(waiting);
        characters = 0;
        new Sender(outbox).send();
        await serve(48);
        costs.push(characters);
      }
      return costs;""")
    assert many < few * 1.5  # Only the names of the batches are more.


@pytest.mark.parametrize("stored_by", ["this release", "0.2.0"])
@pytest.mark.parametrize("room", [0, 30_000, 1_000_000])
def test_a_long_outbox_arrives_once_and_in_order_and_leaves_nothing(run, stored_by, room):
    script = """
      if (given.isOld) store(UNSENT_VERSION_2 + LEAGUE, { version: 2, items: itemsUpTo(100) });
      else new Outbox(LEAGUE).items = itemsUpTo(100);
      fillStorage(given.room);
      const listed = waitingLeagues();
      const lost = [];
      new Sender(new Outbox(LEAGUE)).send();
      const arrived = await serve(100, (id) => {
        const stored = idsOf(asStored(unsentIn));
        lost.push(...idsOf(itemsUpTo(100)).slice(Number(id)).filter((each) => !stored.includes(each)));
      });
      return { listed, arrived, lost, left: keysAfter("kozel:") };"""
    outcome = run(script, {"isOld": stored_by == "0.2.0", "room": room})
    assert outcome == {"listed": ["/l/yard/"], "arrived": numbers(100), "lost": [], "left": []}


def test_a_batch_is_dropped_only_when_a_late_tab_can_no_longer_name_it(run):
    after_late_write, batches = run("""
      const timers = [];
      window.setTimeout = (act) => timers.push(act);
      const runTimers = () => timers.splice(0).forEach((act) => act());
      const outbox = new Outbox(LEAGUE);
      outbox.items = itemsUpTo(64);
      const asTheOtherTabHasIt = localStorage[UNSENT + LEAGUE];
      outbox.items = outbox.items.slice(17);
      localStorage[UNSENT + LEAGUE] = asTheOtherTabHasIt;
      runTimers();
      const afterLateWrite = idsOf(asStored(unsentIn));
      outbox.items = outbox.items.slice(32);
      runTimers();
      return [afterLateWrite, keysAfter(UNSENT_BATCH).length];""")
    assert (after_late_write, batches) == (numbers(64), 2)


def test_a_list_that_found_no_room_does_not_rest_on_batches_that_another_tab_has_dropped(run):
    assert run("""
      const outbox = new Outbox(LEAGUE);
      outbox.items = itemsUpTo(64);
      fillStorage();
      outbox.change((items) => [...items, itemOf("64")]);
      localStorage.clear();
      outbox.change((items) => [...items, itemOf("65")]);
      return idsOf(asStored(unsentIn));""") == numbers(66)


def test_what_an_open_page_of_the_last_release_adds_is_taken_in(run):
    assert run("""
      const outbox = new Outbox(LEAGUE);
      outbox.items = itemsUpTo(50);
      store(UNSENT_VERSION_2 + LEAGUE, { version: 2, items: [itemOf("49"), itemOf("50")] });
      outbox.change((items) => [...items, itemOf("51")]);
      return [idsOf(asStored(unsentIn)), keysAfter(UNSENT_VERSION_2)];""") == [numbers(52), []]


def test_a_slow_page_is_drawn_less_often_while_many_items_go_and_always_at_the_end(run):
    assert run("""
      let now = 0;
      performance.now = () => now;
      const outbox = new Outbox(LEAGUE);
      outbox.items = itemsUpTo(30);
      const drawn = [];
      outbox.listen(() => {
        drawn.push(outbox.items.length);
        now += 10000;
      });
      new Sender(outbox).send();
      await serve(30, () => (now += 10000));
      return drawn;""") == [29, 19, 9, 0]
