"""The rules that a league offers for a new party: the owner's choice, or else those last played by."""

from datetime import timedelta

from django.utils import timezone

from scoring.core.services.receipts import reconcile
from scoring.core.services.shown_values import Edit, Seen
from scoring.core.services.transactions import writing
from scoring.models import League, Party
from scoring.rules.settings import Rules

_CHOICE_HOLDS = timedelta(days=1)
_MOST_FORMER = 20
_COLUMNS = ["settings", "former_settings", "settings_replaced"]


def set_usual_rules(league: League, rules: Rules, seen: Seen) -> Edit:
    with writing(league):
        league.refresh_from_db(fields=_COLUMNS)
        edit = reconcile(league, seen, rules.to_json(), league.rules.to_json())
        if edit.values != edit.stored:
            league.former_settings = [*_lately_replaced(league), edit.stored][-_MOST_FORMER:]
            league.settings, league.settings_replaced = edit.values, timezone.now()
            league.save(update_fields=_COLUMNS)
    return edit


def remember_rules(party: Party, offered_by: Party | None) -> None:
    """Makes a new party's rules the usual ones. Call it inside `writing`.

    A rematch, or a form that was opened earlier, does not undo what the owner has just chosen.
    `offered_by` is the party from whose end screen it was started.
    """
    replaced = _lately_replaced(League.with_hidden.only(*_COLUMNS).get(pk=party.league_id))
    if replaced and offered_by:
        replaced.append(offered_by.settings)
    if party.rules not in map(Rules.from_json, replaced):
        League.objects.filter(pk=party.league_id).update(settings=party.settings)


def _lately_replaced(league: League) -> list[dict[str, object]]:
    when = league.settings_replaced
    return list(league.former_settings or []) if when and timezone.now() - when < _CHOICE_HOLDS else []
