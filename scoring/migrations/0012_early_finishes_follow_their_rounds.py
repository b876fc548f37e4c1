"""An early finish was stored as a fixed result. It becomes a flag, so that corrections move its records."""

from typing import Any

from django.db import migrations
from django.db.models import F, Max, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from scoring.models.tokens import new_revision
from scoring.rules.hands import Hand
from scoring.rules.replay import is_early_result, replay
from scoring.rules.rounds import Entry, Round, Table
from scoring.rules.settings import Rules
from scoring.rules.step import Score


def convert_early_finishes(apps: Any, schema: Any) -> None:
    parties = apps.get_model("scoring", "Party").objects.using(schema.connection.alias)
    has_score = Q(rounds_counted__gt=0) | Q(sides__start_written__gt=0)
    with_result = parties.filter(has_score, sides__result__isnull=False).values_list("pk", flat=True)
    for pk in set(with_result):
        party = parties.get(pk=pk)
        if _is_finished_early(party):
            party.sides.update(result=None)
            party.finished_early, party.may_be_dry, party.revision = True, party.abandoned, new_revision()
            party.save()
            _convert_log(party)


def note_last_play(apps: Any, schema: Any) -> None:
    """The time of a round's arrival is the best that is known. A typed result gets none."""
    rounds = apps.get_model("scoring", "Round").objects.filter(party=OuterRef("pk"))
    latest = rounds.values("party").annotate(latest=Max("entered")).values("latest")
    parties = apps.get_model("scoring", "Party").objects.using(schema.connection.alias)
    played = parties.filter(Q(rounds_counted__gt=0) | ~Q(status="finished") | Q(finished_early=True))
    played.update(last_played=Coalesce(Subquery(latest), F("started")))


def _is_finished_early(party: Any) -> bool:
    sides, rules = list(party.sides.order_by("position")), Rules.from_json(party.settings)
    written = tuple(side.start_written for side in sides)
    start = Score(written, tuple(side.start_remembered for side in sides), party.start_carried)
    rows = party.rounds.filter(hidden=False).order_by("position").prefetch_related("hands")
    rounds = [_played(row, len(sides)) for row in rows]
    tally = replay(rules, Table(party.side_count, party.pairs), rounds, start=start)
    return is_early_result(rules, tally, tuple(side.result for side in sides))


def _played(row: Any, sides: int) -> Round:
    entries: list[Entry] = [()] * sides
    for hand in sorted(row.hands.all(), key=lambda each: each.position):
        entries[hand.side] += (Hand.read(hand.tiles or str(hand.pips)),)
    return Round(tuple(entries), row.out, row.seat)


def _convert_log(party: Any) -> None:
    """The entry that set the result now sets the flag, so that it still stands and can be reversed."""
    change = party.changes.filter(after__has_key="result").order_by("pk").last()
    if change is None:
        return
    change.before["finished"], change.after["finished"], change.after["result"] = False, True, None
    if change.before["result"] is None:
        del change.before["result"], change.after["result"]
    change.save()


class Migration(migrations.Migration):
    dependencies = [("scoring", "0011_early_finish_and_last_play")]

    operations = [
        migrations.RunPython(convert_early_finishes, migrations.RunPython.noop),
        migrations.RunPython(note_last_play, migrations.RunPython.noop),
    ]
