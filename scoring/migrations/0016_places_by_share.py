"""A new league goes by share, with an automatic minimum. Those that exist keep their values."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0015_answers_and_released_names"),
    ]

    operations = [
        migrations.AlterField(
            model_name="league",
            name="least_parties",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="league",
            name="places_by",
            field=models.CharField(
                choices=[("wins", "Wins"), ("share", "Share"), ("rating", "Rating")],
                default="share",
                max_length=6,
            ),
        ),
    ]
