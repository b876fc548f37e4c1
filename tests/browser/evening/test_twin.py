"""The phone dates and sums up seeded evenings as the server does, in the same words and markup."""

from datetime import UTC, datetime, timedelta, timezone
from random import Random

import pytest
from django.conf import settings
from django.template import Context, Template
from django.template.loader import render_to_string
from django.utils import translation

from scoring.party.series import Meeting, series_of
from scoring.party.wording.rounds import labelled
from scoring.standings.evening_summary import summarise
from scoring.standings.wording.evenings import evening_card, summary_context
from scoring.zones import evening_at
from tests.browser.in_bulk import evaluate_in_bulk
from tests.browser.sources import load_kit, open_without_server
from tests.cast import samples
from tests.standings.evening_parties import goat_alone, party

NAMES = ["<b>Оля</b>", "Tom&amp;Co", '"Ґанна"%s', "Мар'яна$&", "E", "F", "G"]
PARTS = """{% load phone_catalog stencils %}
{% phone_catalog "js/party/all.js" %}{% stencils "evening/_summary.html" %}"""
EVENINGS = "(cases) => cases.map(([moment, zoneAhead]) => kit.eveningAt(moment, zoneAhead))"
CARDS = "(evenings) => evenings.map((parties) => kit.eveningCard(parties, 'Двір'))"
SERIES = "(cases) => cases.map(([parties, id]) => kit.seriesOf(parties, id))"
MARKUP = r"""(cases) => cases.map(([parties, servers]) =>
  [kit.summaryMarkup(parties, (id) => `/p/${id}/`).html, servers].map((innerHTML) =>
    Object.assign(document.createElement("div"), { innerHTML }).innerHTML.replace(/\s+/g, "")))"""


@pytest.fixture
def open_twin(chromium):
    with chromium.new_page() as page:

        def open_in(language):
            with translation.override(language):
                open_without_server(page, f'<html lang="{language}">{Template(PARTS).render(Context())}')
            load_kit(page, "evening/played", "evening/series", "evening/wording")
            return page

        yield open_in


def random_party(random, number, people=NAMES):
    names = random.sample(people, 4)
    line = random.choice(["{}+{} {}+{}"] * 4 + ["{} {}", "{} {} {}"]).format(*names)
    records = [101, *(random.choice([0, 20, 20, 55, 55, 70, 95, 101]) for _ in line.split()[1:])]
    random.shuffle(records)
    state = random.choice(["finished"] * 8 + ["playing", "abandoned"])
    played = party(line, *records, state=state, comeback=random.choice([0, 0, 0, 29, 30, 45]))
    if len(records) == 2 and random.random() < 0.15:
        played = goat_alone(line, random.randrange(2))
    if len(records) == 2 and random.random() < 0.3:
        played["shown"] = played["shown"][::-1] or records
    if random.random() < 0.15:
        played["sides"] = [[] for _side in records]
    return played | {"id": str(number), "day": f"2026-{random.randint(1, 12):02}-{random.randint(1, 28):02}"}


def random_evenings():
    random = Random(13)
    lengths = [random.randint(1, 7) for _ in range(400)]
    return [[random_party(random, number) for number in range(length)] for length in lengths]


def test_the_evenings_have_every_kind_of_best_moment():
    kinds = {best and best.kind for best in (summarise(parties).best for parties in random_evenings())}
    assert kinds == {None, "dry", "comeback", "streak", "close", "widest"}


@pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES])
def test_the_summary_and_the_card_are_the_servers(open_twin, language):
    page, evenings = open_twin(language), random_evenings()
    with translation.override(language):
        cards = [evening_card(parties, "Двір") for parties in evenings]
        contexts = [summary_context(parties, "/p/{}/".format) for parties in evenings]
        markups = [render_to_string("evening/_summary.html", context) for context in contexts]
    assert evaluate_in_bulk(page, CARDS, evenings) == cards
    for phones, servers in evaluate_in_bulk(
        page, MARKUP, list(map(list, zip(evenings, markups, strict=True)))
    ):
        assert phones == servers


def test_the_series_is_the_servers(open_twin):
    random, cases, expected = Random("series"), [], []
    for _ in range(samples(1000)):
        parties = [random_party(random, number, NAMES[:4]) for number in range(random.randint(1, 12))]
        meetings = [
            Meeting(labelled(each["sides"]), each["state"] == "finished", each["winners"]) for each in parties
        ]
        shown = random.randrange(len(parties))
        cases.append([parties, str(shown)])
        expected.append(series_of(meetings[:shown], meetings[shown]))
    assert evaluate_in_bulk(open_twin("en"), SERIES, cases) == expected
    assert None in expected
    assert any(expected)


def test_a_moment_is_in_the_same_evening_as_on_the_server(open_twin):
    random = Random(6)
    quarter = 15 * 60_000
    cases = [
        [
            random.randrange(1_970_000, 2_000_000) * quarter - random.randrange(2),
            random.randint(-48, 56) * quarter,
        ]
        for _ in range(samples(4000))
    ]
    expected = [
        evening_at(
            datetime.fromtimestamp(moment / 1000, UTC), timezone(timedelta(milliseconds=ahead))
        ).isoformat()
        for moment, ahead in cases
    ]
    assert evaluate_in_bulk(open_twin("en"), EVENINGS, cases) == expected
