from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from scoring.zones import evening_at, hours_of

KYIV = ZoneInfo("Europe/Kyiv")


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("2026-05-09T06:00+03:00", 9),
        ("2026-05-09T21:30Z", 9),
        ("2026-05-10T05:59+03:00", 9),
        ("2026-05-10T03:00Z", 10),
    ],
)
def test_an_evening_runs_from_six_to_six_in_the_leagues_zone(moment, day):
    assert evening_at(datetime.fromisoformat(moment), KYIV) == date(2026, 5, day)


def test_a_party_with_only_a_date_belongs_to_that_date():
    assert evening_at(date(2026, 5, 9), KYIV) == date(2026, 5, 9)


@pytest.mark.parametrize(("evening", "hours"), [(date(2026, 3, 28), 23), (date(2026, 10, 24), 25)])
def test_it_ends_at_six_when_the_clocks_change(evening, hours):
    begins, ends = hours_of(evening, KYIV)
    assert ends.timestamp() - begins.timestamp() == hours * 3600
    assert evening_at(ends - timedelta(seconds=1), KYIV) == evening != evening_at(ends, KYIV)
