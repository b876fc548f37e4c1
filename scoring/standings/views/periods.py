"""The period that a list is asked for. Nonsense gets a remark and the default."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.core.forms.fields import DayField
from scoring.models import League, Season
from scoring.standings.queries.timeline import ALL_TIME, Days
from scoring.standings.queries.years import days_of

SEASONS_OFFERED = 50  # The latest. An older one opens from its address, or by its dates.
IN_SIGHT = 2  # So many fit one line of a narrow phone, beside the button that unfolds the rest.
_WEEK = timedelta(days=7)


@dataclass(frozen=True)
class Period:
    key: str
    label: str
    phrase: str  # As it reads after the name of a page.
    days: Days

    def heading(self, subject: str, players: str = "") -> str:
        parts = {"subject": subject, "period": self.phrase, "players": players}
        if players:
            return _("%(subject)s: %(players)s, %(period)s") % parts
        return _("%(subject)s: %(period)s") % parts

    def week_earlier(self, today: date) -> Days:
        """What its table is compared with: last week for this week, or itself less the last seven days."""
        first, last = self.days
        if self.key == "week":
            return Days(first - _WEEK, last - _WEEK)
        return Days(first, min(last, today - _WEEK))


@dataclass(frozen=True)
class Chosen:
    period: Period
    offered: list[Period]
    remark: str = ""

    @property
    def in_sight(self) -> list[Period]:
        return self.offered[:IN_SIGHT]

    @property
    def folded(self) -> list[Period]:
        return self.offered[IN_SIGHT:]


def chosen_period(request: HttpRequest, league: League) -> Chosen:
    offered = _offered(league)
    if request.GET.get("from") or request.GET.get("to"):
        try:
            return Chosen(_range(request.GET.get("from"), request.GET.get("to")), offered)
        except forms.ValidationError as error:
            return Chosen(offered[0], offered, f"{error.messages[0]} {_('Showing all time.')}")
    key = request.GET.get("period") or "all"
    period = next((each for each in offered if each.key == key), None) or _older_season(league, key)
    return Chosen(
        period or offered[0],
        offered,
        "" if period else f"{_('There is no such period.')} {_('Showing all time.')}",
    )


def _offered(league: League) -> list[Period]:
    today = league.today
    month = _month_of(today)
    first = league.parties.filter(deleted=False).order_by("started").values_list("day", flat=True).first()
    last_month = _month_of(month.first - timedelta(days=1))
    offered = [
        Period("all", _("All time"), pgettext("in a heading", "All time"), ALL_TIME),
        Period("today", _("Today"), pgettext("in a heading", "Today"), Days(today, today)),
        Period("week", _("This week"), pgettext("in a heading", "This week"), _week_of(today)),
        Period("month", _("This month"), pgettext("in a heading", "This month"), month),
        Period("last-month", _("Last month"), pgettext("in a heading", "Last month"), last_month),
        Period("year", _("This year"), pgettext("in a heading", "This year"), days_of(today.year)),
    ]
    if first and first.year < today.year:
        year = today.year - 1
        offered.append(
            Period("last-year", str(year), pgettext("a year in a heading", "%d") % year, days_of(year))
        )
    return [*offered, *map(_period_of, league.seasons.all()[:SEASONS_OFFERED])]


def _week_of(day: date) -> Days:
    monday = day - timedelta(days=day.weekday())
    return Days(monday, monday + timedelta(days=6))


def _month_of(day: date) -> Days:
    return Days(day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1]))


def _older_season(league: League, key: str) -> Period | None:
    named = re.fullmatch("season-([0-9]{1,18})", key)
    season = league.seasons.filter(pk=named[1]).first() if named else None
    return _period_of(season) if season else None


def _period_of(season: Season) -> Period:
    phrase = pgettext("a season in a heading", "%s") % season.name
    return Period(f"season-{season.pk}", season.name, phrase, Days(season.first_day, season.last_day))


def _range(first_text: str | None, last_text: str | None) -> Period:
    first, last = (DayField(required=False).clean(text) for text in (first_text, last_text))
    days = Days(first or date.min, last or date.max)
    if days.first > days.last:
        raise forms.ValidationError(_("The period ends before it begins."))
    label = " – ".join(f"{day:%d.%m.%Y}" if day else "…" for day in (first, last))
    return Period("range", label, pgettext("dates in a heading", "%s") % label, days)
