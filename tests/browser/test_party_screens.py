import pytest

from tests.browser.inspection import check_fit, inspect
from tools.phone import PLAYERS

LONG_NAMES = tuple(letter * 60 for letter in "ШЩЖЮ")


@pytest.mark.parametrize(
    ("width", "names", "alone", "check"),
    [(360, PLAYERS, False, inspect), (320, LONG_NAMES, False, check_fit), (320, LONG_NAMES, True, check_fit)],
    ids=["usual", "long pairs", "long alone"],
)
def test_every_screen_is_accessible_and_fits(new_phone, width, names, alone, check):
    phone = new_phone(viewport={"width": width, "height": 640})
    more = ["4", "30"] if alone else []
    phone.start_party(*names, alone=alone)
    party = phone.page.url
    check(phone)
    phone.enter(names[0], "7", *more)
    phone.enter("Риба", "3", "3", *more)
    check(phone)
    phone.type_round("Риба", "30", "25", *more)
    check(phone)
    phone.tap("Кісточки", "6-4", "5-5", "3-0")
    check(phone)
    phone.tap("Зберегти")
    phone.expect_all_sent()
    phone.open_round(3)
    check(phone)
    phone.tap("Виправити")
    check(phone)
    phone.tap("1", "9", "Зберегти")
    phone.page.wait_for_url(party)
    check(phone)
    for path in ["/", party + "rounds/", party + "../../new/"]:
        phone.open(path)
        check(phone)
    phone.open(party)
    phone.enter(names[0], "120", *more)
    check(phone)
    phone.open_round(4)
    phone.tap("Стерти")
    check(phone)
    for page in ["menu/", "rules/", "changes/", "seats/", "date/", "start/", "result/", "rules/change/"]:
        phone.open(party + page)
        phone.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        check(phone)


def test_the_screens_before_a_party_are_accessible_and_fit(phone):
    for path in ["/", "/new/?kind=paper", "/new/?kind=finished", "/how-to-play/"]:
        phone.page.set_viewport_size({"width": 320, "height": 640})
        phone.open(path)
        check_fit(phone)
        phone.page.set_viewport_size({"width": 360, "height": 640})
        inspect(phone)


def test_error_screens_are_accessible(phone):
    phone.open("/nowhere/")
    inspect(phone)
    phone.open("/new/")
    phone.tap("Почати")
    inspect(phone)
    phone.forgive("404", "422")


def test_an_inspection_finds_faults_and_leaves_the_signal_off(phone):
    phone.start_party()
    phone.lose_signal()
    inspect(phone)
    assert phone.page.evaluate("navigator.onLine") is False

    phone.regain_signal()
    phone.open("/how-to-play/")
    phone.page.locator(".prose p").last.evaluate("(text) => (text.style.color = 'black')")
    with pytest.raises(AssertionError, match=r"(?s), dark\n.*color-contrast"):
        inspect(phone)
