from typing import Any, TypeVar

from django.db import models
from django.utils import timezone

from scoring.models.league import League

Row = TypeVar("Row", bound=models.Model)
# A digest of the question, its answer, and digests of a few of its rows. It holds no name.
KeptAnswer = tuple[str, str, list[str]]


class Import(models.Model):
    """One file brought into a league. Its rows are stored staged, and then shown all at once."""

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        UNDONE = "undone"

    league = models.ForeignKey(League, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=100)
    made = models.DateTimeField(default=timezone.now)
    state = models.CharField(max_length=7, choices=State, default=State.RUNNING)
    added = models.PositiveIntegerField(default=0)
    # How many parties have passed to it from earlier imports that were undone.
    inherited = models.PositiveIntegerField(default=0)
    # What the file held that the league had: see transfer/services/overlaps.py. Null from an earlier release.
    held: "models.JSONField[Any]" = models.JSONField(null=True)
    # What its owner said of the file, so that the same notebook is not asked about again.
    answers: "models.JSONField[list[KeptAnswer]]" = models.JSONField(default=list)


class Unstaged(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(staged=False)
