"""The ways of seating, on seeded evenings, and the twins of the queue and of who is next."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from scoring.party.next_in_line import coming_next
from scoring.party.queue import Queue, QueueChange, Way, is_same_table
from tests.browser.in_bulk import evaluate_in_bulk
from tests.browser.sources import load_kit, open_without_server
from tests.cast import samples, seats

# Each step is a party: who comes and who goes during it, and which side is the goat.
PLAY = """(evenings) => evenings.map(({ way, sides, waiting, steps }) => {
  let queue = { ...kit.NO_QUEUE, waiting };
  const evening = [sides];
  for (const { changes, goat } of steps) {
    const seated = evening[evening.length - 1].flat();
    for (const change of changes) queue = kit.changed(queue, change, seated);
    const next = kit.nextSides(way, { evening, goats: [goat], queue });
    if (!next) break;
    queue = kit.passedOn(queue, seated, next.flat());
    evening.push(next);
  }
  return evening;
})"""
QUEUES = """(cases) => cases.map(([queue, change, seated, next]) => [
  kit.changed(queue, change, seated),
  kit.passedOn(queue, seated, next),
  kit.beside(queue, next, (name) => name),
  kit.handedBack(queue, seated, next, kit.changed(kit.passedOn(queue, seated, next), change, next)),
  kit.isSameTable(next, [...seated, ...queue.waiting]),
])"""


@pytest.fixture(scope="module")
def page(chromium):
    with chromium.new_page() as page:
        open_without_server(page)
        load_kit(page, "evening/queue", "evening/seating")
        yield page


def random_evening(random, way):
    sides = seats(random.choice(["A+B C+D"] * 3 + ["A B", "A B C", "A B C D"]))
    waiting = list("EFGHIJKLM"[: random.randint(1, 9)])
    here, steps = [*sum(sides, ()), *waiting], []
    for number in range(random.randint(1, 30)):
        changes = []
        if random.random() < 0.15:
            here.append(f"Late {number}")
            changes.append({"add": here[-1]})
        # Someone is always left to wait, or else the table is one with no queue.
        if random.random() < 0.15 and len(here) > len(sum(sides, ())) + 1:
            changes.append({"drop": here.pop(random.randrange(len(here)))})
        steps.append({"changes": changes, "goat": random.randrange(len(sides))})
    return {"way": way, "sides": sides, "waiting": waiting, "steps": steps}


def random_evenings(page, way):
    random = Random(way)
    evenings = [random_evening(random, way) for _ in range(samples(500))]
    return zip(evenings, evaluate_in_bulk(page, PLAY, evenings), strict=True)


def names_in(sides):
    return [name for side in sides for name in side]


def test_under_everyone_changes_nobody_who_is_there_throughout_plays_two_more_than_another(page):
    for evening, parties in random_evenings(page, "everyone"):
        left = {change.get("drop") for step in evening["steps"] for change in step["changes"]}
        throughout = {*names_in(evening["sides"]), *evening["waiting"]} - left
        played = Counter()
        for sides in parties:
            played.update(names_in(sides))
            counts = [played[name] for name in throughout] or [0]
            assert max(counts) - min(counts) <= 1, evening


@pytest.mark.parametrize("way", list(Way))
def test_every_seat_is_filled_by_someone_who_is_there(page, way):
    for evening, parties in random_evenings(page, str(way)):
        here = {*names_in(evening["sides"]), *evening["waiting"]}
        for step, sides in zip(evening["steps"], parties[1:], strict=True):
            for change in step["changes"]:
                here ^= set(change.values())
            assert list(map(len, sides)) == list(map(len, evening["sides"]))
            assert len(here.intersection(names_in(sides))) == len(names_in(sides)), evening


def seated_by(page, way, line, waiting, *goats, changes=()):
    steps = [{"changes": list(changes), "goat": goat} for goat in goats]
    evening = {"way": way, "sides": seats(line), "waiting": list(waiting), "steps": steps}
    return [" ".join(map("+".join, sides)) for sides in evaluate_in_bulk(page, PLAY, [evening])[0][1:]]


def test_winners_stay_and_the_first_in_line_take_the_goats_seats(page):
    assert seated_by(page, "winners", "A+B C+D", "EFG", 1, 0, 0) == ["A+B E+F", "G+C E+F", "D+A E+F"]


def test_if_too_few_wait_the_goat_who_has_sat_longest_leaves(page):
    assert seated_by(page, "winners", "A+B C+D", "E", 1, 1, 1) == ["A+B E+D", "A+B E+C", "A+B D+C"]


def test_a_seat_that_is_left_empty_is_filled_before_a_goats(page):
    assert seated_by(page, "winners", "A+B C+D", "E", 1, changes=[{"drop": "A"}]) == ["E+B C+D"]


@pytest.mark.parametrize("way", list(Way))
def test_too_few_people_get_no_offer(page, way):
    assert seated_by(page, str(way), "A+B C+D", "E", 1, changes=[{"drop": "A"}, {"drop": "B"}]) == []


def test_five_people_each_partner_each_other_once_in_five_parties(page):
    parties = ["A+B C+D", *seated_by(page, "everyone", "A+B C+D", "E", 0, 0, 0, 0)]
    partners = {frozenset(side) for line in parties for side in seats(line)}
    assert len(partners & set(map(frozenset, combinations("ABCDE", 2)))) >= 9


def in_full(queue):
    return {"waiting": list(queue.waiting), "leaving": list(queue.leaving), "way": queue.way}


def test_the_phones_queue_is_the_servers(page):
    random, cases, expected = Random("queues"), [], []
    for _ in range(samples(2000)):
        seated, following = random.sample("ABCDEFGH", 4), random.sample("ABCDEFGH", 4)
        waiting = tuple(random.sample("ABCDEFGH", random.randint(0, 4)))
        queue = Queue(waiting, tuple(random.sample(seated, random.randint(0, 2))), random.choice(list(Way)))
        values = {"add": "ABCDEFGH", "drop": "ABCDEFGH", "place": range(6), "way": list(Way)}
        change = {key: random.choice(each) for key, each in values.items() if random.random() < 0.5}
        cases.append([in_full(queue), change, seated, following])
        passed = queue.passed_on(seated, following)
        after = [
            queue.changed(QueueChange(**change), seated),
            passed,
            queue.beside(following, str),
            queue.handed_back(seated, following, passed.changed(QueueChange(**change), following)),
        ]
        expected.append([*map(in_full, after), is_same_table(following, [*seated, *waiting])])
    assert evaluate_in_bulk(page, QUEUES, cases) == expected


def random_turn(random):
    people = list("ABCDEFGHIJKLMN"[: random.randint(4, 14)])
    lines = ["{}+{} {}+{}"] * 4 + ["{} {}", "{} {} {}", "{} {} {} {}"]
    evening = [seats(random.choice(lines).format(*random.sample(people, 4))) for _ in range(12)]
    evening = evening[: random.randint(1, 12)]
    seated = names_in(evening[-1])
    others = [name for name in people if name not in seated]
    waiting = random.sample(others, random.randint(0, len(others)))
    leaving = random.sample(seated, random.choice([0, 0, 1, 2]))
    goats = sorted(random.sample(range(len(evening[-1])), random.choice([0, 0, 1, 1, 2])))
    return Queue(tuple(waiting), tuple(leaving), random.choice(list(Way))), evening, goats


def test_the_server_names_as_next_those_whom_the_phone_would_seat(page):
    random = Random("next")
    turns = [random_turn(random) for _ in range(samples(4000))]
    cases = [{"queue": in_full(queue), "evening": evening, "goats": goats} for queue, evening, goats in turns]
    on_phone = evaluate_in_bulk(page, "(turns) => turns.map(kit.comingNext)", cases)
    assert on_phone == [coming_next(*turn) for turn in turns]
