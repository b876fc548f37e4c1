"""A league's named periods."""

from datetime import date

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.receipts import UndoneSince, is_repeat, reconcile
from scoring.core.services.shown_values import Edit, Seen, Values
from scoring.core.services.transactions import writing
from scoring.models import Import, League, Season


class NameTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(_("There is a season with this name already."))


def add_season(league: League, name: str, first_day: date, last_day: date, seen: Seen) -> None:
    days = {"first_day": first_day, "last_day": last_day}
    with writing(league):
        if is_repeat(league, seen, {"name": name} | days) and not league.seasons.filter(name=name).exists():
            raise UndoneSince
        season, _created = league.seasons.get_or_create(name=name, defaults=days)
        if (season.first_day, season.last_day) != (first_day, last_day):
            raise NameTaken


def change_season(season: Season, typed: Values, seen: Seen) -> Edit:
    league = season.league
    with writing(league):
        row = league.seasons.filter(pk=season.pk)
        stored = row.values(*typed).first()
        if stored is None:
            raise Refusal(_("This season has just been deleted."))
        edit = reconcile(league, seen, typed, stored)
        if league.seasons.filter(name=edit.values["name"]).exclude(pk=season.pk).exists():
            raise NameTaken
        if edit.values["first_day"] > edit.values["last_day"]:  # One of the two was changed meanwhile.
            raise Refusal(_("The period ends before it begins."))
        row.update(**edit.values)
    return edit


def delete_season(league: League, season_id: int) -> None:
    with writing(league):
        Season.objects.filter(league=league, pk=season_id).delete()


def restore_season(season: Season) -> None:
    """It comes back under its own id, so links to it work again."""
    league = season.league
    with writing(league):
        if league.seasons.filter(pk=season.pk).exists():
            return
        if league.seasons.filter(name=season.name).exists():
            raise NameTaken
        season.source = league.imports.filter(pk=season.source_id or 0, state=Import.State.DONE).first()
        season.save(force_insert=True)
