"""What the tests of the outbox share."""

from playwright.sync_api import expect

NO_SIGNAL = "net::ERR"


def save_hands(phone, *hands):
    """Оля goes out each time, so every hand is written to the second side."""
    for hand in hands:
        phone.save("Оля", str(hand))


def facts_on_the_server(phone):
    return phone.page.evaluate("fetch(`${location.pathname}facts/`).then((answer) => answer.json())")


def hands_on_the_server(phone):
    """The losers' hand in each round."""
    rounds = [each for each in facts_on_the_server(phone)["rounds"] if "hidden" not in each]
    return [next(filter(None, each["hands"])) for each in rounds]


def expect_on_the_sheet(phone, *hands):
    """Nothing waits, and both the screen and the server have just these hands."""
    phone.expect_all_sent()
    expect(phone.page.locator(".round")).to_have_count(len(hands))
    assert hands_on_the_server(phone) == list(hands)
    stored = phone.page.evaluate("Object.keys(localStorage)")
    assert [key for key in stored if key.split(":")[1] not in ("known", "sheet", "season")] == []


def expect_answers(phone, totals):
    """The question on the screen has just these answers, each with the total that it gives."""
    expected = [title + total.replace(":", " : ") for title, total in totals.items()]
    expect(phone.page.locator(".answer-head")).to_have_text(expected)


def league_address(phone):
    return phone.page.url.partition("/p/")[0] + "/"


def exported(phone):
    """The league's file, fetched as its owner."""
    return phone.page.evaluate("fetch('../../export.json').then((answer) => answer.json())")


def link(owner, title):
    """Opens Share at this link, and gives its fold and its address."""
    owner.page.get_by_role("link", name="Поділитися", exact=False).first.click()
    fold = owner.page.locator("details", has_text=title)
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    return fold, fold.locator(".address").inner_text()
