import re
from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from scoring.league.services.leagues import update_league
from scoring.standings.queries.timeline import Days
from tests import cast

pytestmark = pytest.mark.database


@pytest.fixture
def at(monkeypatch):
    return lambda *moment: monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))


def page(watcher, league, period, name="standings"):
    return watcher.get(f"{league.get_absolute_url()}{name}/", {"period": period})


@pytest.mark.parametrize(
    ("zone", "today"), [("Europe/Kyiv", date(2026, 6, 1)), ("America/Toronto", date(2026, 5, 31))]
)
def test_today_is_the_leagues(league, watcher, at, zone, today):
    update_league(league, time_zone=zone)
    at(2026, 5, 31, 22)
    assert page(watcher, league, "today").context["chosen"].period.days == Days(today, today)


@pytest.mark.parametrize(
    ("moment", "first", "last"),
    [
        ((2026, 1, 15), date(2025, 12, 1), date(2025, 12, 31)),
        ((2024, 3, 31), date(2024, 2, 1), date(2024, 2, 29)),
        ((2026, 5, 31, 22), date(2026, 5, 1), date(2026, 5, 31)),  # It is June in Kyiv.
    ],
)
def test_last_month(league, watcher, at, moment, first, last):
    update_league(league, time_zone="Europe/Kyiv")
    at(*moment)
    assert page(watcher, league, "last-month").context["chosen"].period.days == Days(first, last)


@pytest.mark.parametrize(
    ("moment", "monday", "sunday"),
    [
        ((2026, 1, 1), date(2025, 12, 29), date(2026, 1, 4)),
        ((2026, 5, 31, 20), date(2026, 5, 25), date(2026, 5, 31)),
        ((2026, 5, 31, 22), date(2026, 6, 1), date(2026, 6, 7)),  # It is Monday in Kyiv.
    ],
)
def test_this_week(league, watcher, at, moment, monday, sunday):
    update_league(league, time_zone="Europe/Kyiv")
    at(*moment)
    assert page(watcher, league, "week").context["chosen"].period.days == Days(monday, sunday)


@pytest.mark.parametrize("name", ["standings", "records", "history"])
def test_each_list_keeps_to_the_period(league, watcher, at, name):
    cast.start(league, "Petro X", when=date(2025, 12, 31), result=(0, 101))
    cast.start(league, "Olha X", when=date(2026, 1, 1), result=(0, 101))
    at(2026, 1, 1, 12)
    for period, shown, left_out in [("today", "Olha", "Petro"), ("last-month", "Petro", "Olha")]:
        without_filters = re.sub("(?s)<select.*?</select>", "", page(watcher, league, period, name).text)
        assert shown in without_filters
        assert left_out not in without_filters
