"""A round's last tile, parties with no names, and each side's total as its table shows it."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def show_the_records(apps: Any, editor: Any) -> None:
    sides = apps.get_model("scoring", "Side").objects.using(editor.connection.alias)
    sides.update(shown=models.F("record"))


class Migration(migrations.Migration):
    dependencies = [("scoring", "0017_tournaments_that_are_over")]

    operations = [
        migrations.AddField("round", "last", models.CharField(blank=True, max_length=3)),
        migrations.AddField("side", "shown", models.PositiveIntegerField(default=0, null=True)),
        migrations.AlterField(
            "side",
            "first",
            models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="scoring.player"
            ),
        ),
        migrations.RunPython(show_the_records, migrations.RunPython.noop),
    ]
