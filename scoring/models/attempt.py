from django.db import models
from django.utils import timezone


class Attempt(models.Model):
    """Something that one address may do only so often. Stored, so that several servers count together."""

    class Kind(models.TextChoices):
        NEW_LEAGUE = "league"
        WRONG_SECRET = "secret"

    source = models.CharField(max_length=32)  # A keyed hash of the address.
    kind = models.CharField(max_length=6, choices=Kind)
    made = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["source", "kind"], name="attempts_by_source")]
