"""New party in an existing league, and the questions that a start can raise."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tools.client import Client, id_of, league_of
from tools.phone import PLAYERS

NAMES = [*PLAYERS, *(f"Олександра {number}" for number in range(12))]


@pytest.fixture
def owner(server):
    return Client(server.port)


@pytest.fixture
def party(owner):
    """The first party of a league with 16 players."""
    first = owner.start_party(NAMES[:4])
    for start in (4, 8, 12):
        owner.start_party(NAMES[start : start + 4], league_of(first))
    return first


def owners_phone(new_phone, owner, **options):
    phone = new_phone(**options)
    phone.take_cookies(owner)
    return phone


def seat(phone, names):
    for chair, name in enumerate(names, 1):
        phone.page.get_by_label(f"Гравець {chair}").fill(name)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (320, 568)])
def test_start_and_the_choice_for_a_tied_fish_are_in_view(new_phone, owner, party, width, height):
    phone = owners_phone(new_phone, owner, viewport={"width": width, "height": height})
    phone.open(f"{league_of(party)}new/")
    expect(phone.page.locator(".chip:visible")).to_have_count(16)
    expect(phone.control("Почати")).to_be_in_viewport(ratio=1)
    choice = phone.page.locator("[data-line=tie]")
    expect(choice).to_be_in_viewport(ratio=1)
    expect(choice).to_have_text("Яйця")

    choice.click()
    expect(phone.page.locator("[value=both]")).to_be_in_viewport(ratio=1)
    phone.page.locator("[name=fish_tie][value=both]").check()
    expect(choice).to_have_text("Кожному свої")
    inspect(phone)


def test_a_different_next_party_is_a_question(new_phone, owner, party):
    owner.send_round(party, str(uuid4()), None, 101)
    theirs = owner.post(f"{party}rematch/").headers["Location"]
    phone = owners_phone(new_phone, owner)
    phone.open(f"{league_of(party)}new/?winners={id_of(party)}")
    seat(phone, NAMES[:2] + NAMES[4:6])
    phone.tap("Почати")
    expect(phone.control("Це інша партія")).to_be_in_viewport(ratio=1)
    inspect(phone)
    phone.tap("Почати мою замість неї")
    phone.page.wait_for_url("**/p/*/")
    assert owner.get(f"{theirs}facts/").json["next"] in phone.page.url


def test_an_equal_finished_party_is_a_question(new_phone, owner, party):
    phone, arrivals = owners_phone(new_phone, owner), []
    for answer in (None, "Це та сама партія", "Це інша партія"):
        phone.open(f"{league_of(party)}new/?kind=finished")
        seat(phone, PLAYERS)
        phone.page.locator("[name=written2]").fill("101")
        phone.page.locator("[name=written4]").fill("57")
        phone.tap("Зберегти")
        if answer:
            expect(phone.control(answer)).to_be_in_viewport(ratio=1)
            inspect(phone)
            phone.tap(answer)
        phone.page.wait_for_url("**/p/*/")
        arrivals.append(phone.page.url)
    assert arrivals[1] == arrivals[0]
    assert arrivals[2] != arrivals[0]
