"""A tournament that is over keeps its walkovers, and its stored title is made to agree with its page."""

from dataclasses import replace
from typing import Any

from django.db import migrations

from scoring.tournament.engine.notation import plan_from_json, plan_to_json
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.progress import champions, is_over
from scoring.tournament.engine.results import Contest, Outcome
from scoring.tournament.engine.rulings import without_doubled_substitutes
from scoring.tournament.engine.seats import is_reversed
from scoring.tournament.engine.table_numbers import with_tables


def convert_tournaments(apps: Any, schema: Any) -> None:
    alias = schema.connection.alias
    sides = apps.get_model("scoring", "Side").objects.using(alias)
    tournaments = apps.get_model("scoring", "Tournament").objects.using(alias)
    for pk in list(tournaments.values_list("pk", flat=True)):
        tournament = tournaments.get(pk=pk)
        plan = without_doubled_substitutes(plan_from_json(tournament.plan))
        plan = replace(plan, walkovers_stand=tournament.is_over and bool(plan.withdrawn))
        played = sides.filter(party__tournament_links__tournament=pk, party__deleted=False)
        contest = Contest(plan, _outcomes(plan, played))
        tournament.plan, tournament.is_over = plan_to_json(with_tables(contest)), is_over(contest)
        if tournament.former_plan:
            former = without_doubled_substitutes(plan_from_json(tournament.former_plan))
            tournament.former_plan = plan_to_json(former)
        tournament.save()
        tournament.members.update(champion=None)
        for entrant in champions(contest):
            tournament.members.filter(player__in=plan.entrants[entrant]).update(champion=entrant)


def _outcomes(plan: Plan, sides: Any) -> dict[str, Outcome]:
    by_party: dict[str, list[Any]] = {}
    for side in sides.select_related("party").order_by("position"):
        by_party.setdefault(str(side.party.uid), []).append(side)
    outcomes = {}
    for _spot, fixture in plan.fixtures():
        for party in by_party.keys() & fixture.parties:
            rows = by_party[party]
            seated = tuple(tuple(filter(None, (each.first_id, each.second_id))) for each in rows)
            if is_reversed(seated, plan.line_up(fixture)):
                rows, seated = rows[::-1], seated[::-1]
            status, won = rows[0].party.status, [each.won for each in rows]
            if status == "finished" and any(won):
                records = None if rows[0].record is None else tuple(each.record for each in rows)
                outcomes[party] = Outcome(won.index(True), records, seated=seated)
            else:
                outcomes[party] = Outcome(in_play=True, seated=seated) if status == "playing" else Outcome()
    return outcomes


class Migration(migrations.Migration):
    dependencies = [("scoring", "0016_places_by_share")]

    operations = [migrations.RunPython(convert_tournaments, migrations.RunPython.noop)]
