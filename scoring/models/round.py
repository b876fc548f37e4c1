import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scoring.models.party import Party
from scoring.rules.hands import PIPS_IN_SET


class Round(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="rounds", db_index=False)
    uid = models.UUIDField(default=uuid.uuid4)  # Made on the phone: the same id twice is one round.
    position = models.PositiveIntegerField()
    out = models.PositiveSmallIntegerField(null=True)  # The side that went out; null for a fish.
    seat = models.PositiveSmallIntegerField(null=True)
    last = models.CharField(max_length=3, blank=True)  # The tile that they went out on, such as 6-6.
    entered = models.DateTimeField(default=timezone.now)
    # A deleted round keeps its row, so that it can be restored and no retry brings it back.
    hidden = models.BooleanField(default=False)
    # Set on a second phone's entry of a round that was already on the sheet.
    twin_of = models.UUIDField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["party", "uid"], name="one_round_for_an_id"),
            models.UniqueConstraint(fields=["party", "position"], name="one_round_in_a_place"),
            models.CheckConstraint(condition=Q(out__lt=4, seat__lt=2), name="out_is_at_the_table"),
            models.CheckConstraint(
                condition=Q(seat=None) | Q(out__isnull=False), name="nobody_out_in_a_fish"
            ),
            models.CheckConstraint(condition=Q(twin_of=None) | Q(hidden=True), name="a_twin_is_hidden"),
        ]


class Hand(models.Model):
    """A side's total, or one player's hand, as it was entered."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="hands", db_index=False)
    side = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    pips = models.PositiveSmallIntegerField()
    tiles = models.CharField(max_length=112, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "side", "position"], name="one_hand_in_a_place"),
            models.CheckConstraint(condition=Q(side__lt=4, position__lt=2), name="hand_is_at_the_table"),
            models.CheckConstraint(condition=Q(pips__lte=PIPS_IN_SET), name="hand_fits_the_set"),
        ]
