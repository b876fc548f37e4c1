"""What pockets hold after they have exchanged copies. No screen is needed."""

from collections import Counter
from pathlib import Path

import pytest

from tests.browser.sources import load_kit, open_without_server
from tests.transfer.pocket import SIDES, copy_of, party, rounds

MODULES = ("merging/merge", "merging/names", "merging/versions", "copies/entries", "copies/league-reader")
ID = party()["id"]


@pytest.fixture(scope="module")
def page(chromium):
    with chromium.new_page() as page:
        open_without_server(page)
        load_kit(page, "pocket/packing", *(f"pocket/{name}" for name in MODULES))
        page.evaluate(Path(__file__).with_name("pockets.js").read_text("utf-8"), page.evaluate_handle("kit"))
        yield page


class Pocket:
    def __init__(self, page):
        self.held = page.evaluate_handle("new Pocket()")

    def __getattr__(self, name):
        return lambda *given: self.held.evaluate(f"(pocket, given) => pocket.{name}(...given)", list(given))

    def open(self, file, takes=False):
        """What became of each thing in it."""
        script = "(pocket, [file, takes]) => pocket.open(file, () => takes).map((step) => step.outcome)"
        return self.held.evaluate(script, [file.copy() if isinstance(file, Pocket) else file, takes])

    def deleted_rounds(self):
        return [
            each["value"]["rounds"] for each in self.all("party") if each.get("deleted") and "value" in each
        ]

    def sides(self):
        return [each["sides"] for each in self.copy()["parties"]]


@pytest.fixture
def two(page):
    """Both have one party, from a file with no versions."""
    pockets = Pocket(page), Pocket(page)
    for pocket in pockets:
        pocket.open(copy_of(party(20)))
    return pockets


def seating(first):
    return [[first, SIDES[0][1]], SIDES[1]]


def test_three_pockets_end_equal_and_are_asked_only_about_real_conflicts(page):
    seen = Counter()
    for seed in range(40):
        played = page.evaluate("(seed) => playAtRandom(seed, 90)", seed)
        assert played["faults"] == [], seed
        seen.update(played["counts"])
    assert min(seen.values()) > 40


def test_an_answer_is_not_asked_again_and_both_keep_what_lost(two):
    keeper, deputy = two
    keeper.put(party(25))
    deputy.put(party(30))
    late = deputy.copy()
    assert keeper.open(late) == ["conflict"]
    assert keeper.open(late) == ["same"]
    assert deputy.open(keeper) == ["unseen", "updated"]
    for pocket in two:
        assert (pocket.party(ID)["rounds"], pocket.deleted_rounds()) == (rounds(25), [rounds(30)])


def test_the_same_round_on_both_is_no_question_and_either_may_go_on(two):
    keeper, deputy = two
    for pocket in two:
        pocket.put(party(20, 30))
    assert keeper.open(deputy) == ["same"]
    deputy.put(party(20, 30, 15))
    assert keeper.open(deputy) == ["updated"]


def test_a_deletion_travels_and_so_does_restoring(two):
    keeper, deputy = two
    old = keeper.copy()
    deputy.erase(ID)
    assert keeper.open(deputy) == ["deleted"]
    assert keeper.open(old) == deputy.open(copy_of(party(20))) == ["unseen"]
    keeper.put(keeper.party(ID))
    assert deputy.open(keeper) == ["added"]


@pytest.mark.parametrize("takes", [True, False])
def test_a_deletion_against_a_correction_is_a_question_that_loses_nothing(two, takes):
    keeper, deputy = two
    keeper.put(party(20), True)
    deputy.put(party(25))
    assert keeper.open(deputy, takes) == ["conflict"]
    assert (keeper.party(ID)["rounds"], len(keeper.sides())) == (rounds(25), int(takes))


def test_a_renaming_reaches_the_others_corrections_and_new_parties(two):
    keeper, deputy = two
    keeper.rename("Оля", "Ольга")
    keeper.put(party(number=3))  # Another Оля has come.
    deputy.put(party(25))
    deputy.put(party(number=2))
    assert "conflict" not in keeper.open(deputy) + deputy.open(keeper)
    assert keeper.sides() == [seating("Ольга"), seating("Оля"), seating("Ольга")]
    assert keeper.shown() == deputy.shown()


def test_two_who_were_merged_stay_two_in_a_party_that_seats_both(two):
    keeper, deputy = two
    keeper.rename("Ола", "Оля", True)
    deputy.put(party(number=2, sides=seating("Ола")))
    deputy.put(party(number=3, sides=[["Ола"], ["Оля"]]))
    keeper.open(deputy)
    assert keeper.sides() == [SIDES, SIDES, [["Ола"], ["Оля"]]]


def test_a_leagues_export_is_equal_however_it_is_spelt_and_spoils_no_later_merge(two):
    keeper, deputy = two
    keeper.rename("Оля", "Ольга")
    exported = party(
        20, sides=seating("Ольга"), rules={"deal": 5}, started="2026-05-09T15:01:00.250000+00:00"
    )
    assert keeper.open(copy_of(exported)) == ["same"]
    deputy.put(party(25))
    assert keeper.open(deputy) == ["updated"]
    assert keeper.open(copy_of(exported)) == ["same"]


def test_a_copy_that_was_changed_under_its_versions_is_a_question(two):
    keeper, _deputy = two
    edited = keeper.copy()
    edited["parties"][0]["rounds"] = rounds(40)
    keeper.put(party(25))
    assert keeper.open(edited) == ["conflict"]


def test_a_party_entered_on_both_stays_one_after_a_correction(two):
    keeper, deputy = two
    keeper.put(party(101, number=2, started="2026-05-10"))
    deputy.put(party(101, number=3, started="2026-05-10"))
    assert keeper.open(deputy) == ["same", "same"]
    deputy.put(party(102, number=3, started="2026-05-10"))
    assert keeper.open(deputy) == ["same", "updated"]
    keeper.erase(party(number=2)["id"])
    assert deputy.open(keeper) == ["deleted", "same"]


def test_packing_gives_back_any_text(page):
    value = party(20, note='\ue000 \\\ue001 "," null, ]}, \\" \uf8ff')
    assert page.evaluate("(value) => kit.unpacked(kit.packed(value))", value) == value
