"""The screen of a stage's results, filled in as its page offers it."""

from datetime import date

from scoring.core.services.transactions import writing
from scoring.tournament.services.storing import store_plan
from tests.page_forms import open_form

# By `server_clock`.
LAST_WEEK, TODAY, NEXT_WEEK = date(2026, 5, 2), date(2026, 5, 9), date(2026, 5, 16)


def change(cup, changed):
    shown = cup.shown
    with writing(cup.league):
        store_plan(shown.state.tournament, changed(shown.contest))


def screen(cup, stage=0):
    return f"{cup.home}stages/{stage + 1}/results/"


def filled_in(cup, *tables, stage=0, **fields):
    """Each table is such as `101:5`, or `101:5 7:101` for two parties. `:` is a blank line."""
    for position, lines in enumerate(tables):
        key = cup.key(stage, position)
        for number, line in enumerate(lines.split(), 1):
            for side, text in enumerate(line.split(":")):
                fields[f"{key}-{number}-record{side}"] = text
    return open_form(cup.client, screen(cup, stage)).typed(**fields)


def save(cup, *tables, **fields):
    return filled_in(cup, *tables, **fields).send(cup.client, follow=True)


def stored(cup, stage=0):
    """In the same notation."""
    shown = cup.shown
    parties = (shown.state.parties_of(shown.plan.at(spot)) for spot in shown.spots_in(stage))
    return [" ".join("{}:{}".format(*party.shown) for party in each) for each in parties]


def beside(page, position):
    """The markup of one fixture."""
    return page.text.split('class="fixture result-row')[1 + position]
