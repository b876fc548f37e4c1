"""The app's changes, each as if from a form that was opened a moment ago and is sent once."""

from scoring.core.services.shown_values import Seen
from scoring.league.services import leagues, merging, players, seasons
from scoring.models import League, Player
from scoring.party.services import corrections, usual_rules
from scoring.party.services.parties import rematch_draft, start_party
from scoring.tournament.services import setting_up


def new_seen():
    """The hidden field of a form that shows nothing stored, such as a page's buttons."""
    return str(Seen.of({}))


def _stored(league):
    return League.objects.get(pk=league.pk)


def change_league(league, **typed):
    stored = _stored(league)
    return leagues.change_league(league, typed, Seen.of({key: getattr(stored, key) for key in typed}))


def set_usual_rules(league, rules):
    return usual_rules.set_usual_rules(league, rules, Seen.of(_stored(league).rules.to_json()))


def replace_score_link(league):
    assert leagues.replace_score_link(league, Seen.of({"key": _stored(league).score_key}))


def replace_owner_link(league):
    assert leagues.replace_owner_link(league, Seen.of({"key": _stored(league).owner_key}))


def add_season(league, name, first_day, last_day):
    seasons.add_season(league, name, first_day, last_day, Seen.of({}))


def add_player(league, name):
    players.add_player(league, name, Seen.of({}))


def rename_player(player, name):
    players.rename_player(player, name, Seen.of({"name": Player.objects.get(pk=player.pk).name}))


def retire_player(player, *, retired):
    players.retire_player(player, retired=retired, seen=Seen.of({}))


def anonymise_player(player):
    players.anonymise_player(player, Seen.of({}))


def merge_players(absorbed, kept):
    merging.merge_players(absorbed, kept, Seen.of({}))


def rename_tournament(tournament, name):
    setting_up.rename_tournament(tournament, name, Seen.of({"name": tournament.name}))


def reverse_change(party, change, by):
    return corrections.reverse_change(party, change, by, party.changes.latest("pk").pk)


def play_again(party, *, change_partners):
    draft = rematch_draft(party, change_partners=change_partners)
    return start_party(party.league, draft, follows=party, offered_by=party)
