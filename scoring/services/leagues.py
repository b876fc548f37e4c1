"""A league's own settings, links and seasons."""

from datetime import date

from django.utils.translation import gettext as _

from scoring.models import FormerKey, League, Party, Season
from scoring.models.tokens import new_key
from scoring.queries.former_keys import digest_of
from scoring.refusal import Refusal
from scoring.rules.settings import Rules
from scoring.services.transactions import rewrite_history, writing


def change_league(league: League, *, name: str, time_zone: str, closed: bool) -> None:
    with writing(league):
        league.refresh_from_db()
        moved = time_zone != league.time_zone
        league.name, league.time_zone, league.closed = name, time_zone, closed
        league.save()
        if moved:
            _redate_parties(league)
        rewrite_history(league)


def set_usual_rules(league: League, rules: Rules) -> None:
    update_league(league, settings=rules.to_json())


def note_owner_link_saved(league: League) -> None:
    update_league(league, owner_link_saved=True)


def replace_score_link(league: League) -> None:
    with writing(league):
        _keep_former_key(league, FormerKey.Kind.SCORE)
        update_league(league, score_key=new_key())


def replace_owner_link(league: League) -> None:
    with writing(league):
        _keep_former_key(league, FormerKey.Kind.OWNER)
        # The founding form would let its holder in again, so it goes with the old link.
        update_league(league, owner_key=new_key(), founding_id=None, owner_link_saved=False)


def add_season(league: League, name: str, first_day: date, last_day: date) -> None:
    with writing(league):
        season, _created = league.seasons.get_or_create(
            name=name, defaults={"first_day": first_day, "last_day": last_day}
        )
        if (season.first_day, season.last_day) != (first_day, last_day):
            raise Refusal(_("There is a season with this name already."))


def delete_season(season: Season) -> None:
    with writing(season.league):
        season.delete()


def update_league(league: League, **values: object) -> None:
    with writing(league):
        League.with_hidden.filter(pk=league.pk).update(**values)
    vars(league).update(values)


def _keep_former_key(league: League, kind: FormerKey.Kind) -> None:
    # Read under the lock, since another phone may just have replaced the same link.
    key = League.with_hidden.values_list(f"{kind}_key", flat=True).get(pk=league.pk)
    league.former_keys.create(kind=kind, digest=digest_of(key))


def _redate_parties(league: League) -> None:
    moved = []
    for party in (
        Party.with_staged.filter(league=league).only("league", "started", "day", "date_only").iterator()
    ):
        party.league, was = league, (party.started, party.day)
        party.set_when(party.when)
        if (party.started, party.day) != was:
            moved.append(party)
    Party.with_staged.bulk_update(moved, ["started", "day"], batch_size=100)
