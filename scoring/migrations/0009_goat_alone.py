from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0008_tournaments"),
    ]

    operations = [
        migrations.AddField(
            model_name="party",
            name="goat",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="side",
            name="record",
            field=models.PositiveIntegerField(default=0, null=True),
        ),
        migrations.AddConstraint(
            model_name="party",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("goat", None), models.Q(("goat__lt", 2), ("side_count", 2)), _connector="OR"
                ),
                name="goat_is_one_of_two_sides",
            ),
        ),
    ]
