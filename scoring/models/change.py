from typing import Any, NotRequired, TypedDict

from django.db import models
from django.utils import timezone

from scoring.models.party import Party


class RoundFacts(TypedDict):
    out: int | None
    seat: int | None
    hands: list[object]
    last: NotRequired[str]


class Facts(TypedDict, total=False):
    """Some of a party's facts. It is stored in change logs, so keys are only ever added."""

    rules: dict[str, Any]
    seats: list[list[int | None]]  # Player ids, or None in every chair.
    started: str
    note: str
    start: dict[str, Any]
    result: list[int] | None
    goat: int | None  # The side that the table named.
    abandoned: bool
    finished: bool  # Early.
    deleted: bool
    rounds: dict[str, RoundFacts | None]  # By id; None is off the sheet.


class Change(models.Model):
    """One correction of a party. Writing `before` back reverses it."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="changes")
    made = models.DateTimeField(default=timezone.now)
    phone = models.CharField(max_length=8)
    device = models.CharField(max_length=16, blank=True)
    before: "models.JSONField[Facts]" = models.JSONField()
    after: "models.JSONField[Facts]" = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["party", "id"], name="changes_in_order")]
