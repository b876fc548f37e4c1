from typing import Any

from django.db import models

from scoring import limits
from scoring.models.imports import Import, Unstaged
from scoring.models.league import League


class Player(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="players")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    key = models.TextField()  # names.name_key(name)
    retired = models.BooleanField(default=False)
    source = models.ForeignKey(Import, models.SET_NULL, null=True, related_name="+")
    staged = models.BooleanField(default=False)

    objects = Unstaged["Player"]()
    with_staged = models.Manager["Player"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "key"], name="one_player_for_a_name"),
            models.CheckConstraint(condition=~models.Q(key=""), name="player_has_a_name"),
        ]

    def __str__(self) -> str:
        return self.name


class FormerName(models.Model):
    """A name that still finds its player after a rename or a merge."""

    league = models.ForeignKey(League, models.CASCADE, related_name="former_names")
    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    key = models.TextField()
    source = models.ForeignKey(Import, models.CASCADE, null=True, related_name="+")
    renamed = models.DateField(null=True)  # Null if a merge, a file or an earlier release made it.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "key"], name="one_player_for_a_former_name")]


class ReleasedName(models.Model):
    """A former name that was set free for somebody else. An old notebook may still mean its first holder."""

    league = models.ForeignKey(League, models.CASCADE, related_name="released_names")
    key = models.TextField()
    holder = models.BigIntegerField()  # A player's id, which finds them after a merge too.
    day = models.DateField()


class PlayerAlias(models.Model):
    """The id of a player who was merged into this one."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="aliases")
    former_id = models.BigIntegerField(db_index=True)
    # What was theirs, as league/services/merging.py writes it. Null for a merge by an earlier release.
    belongings: "models.JSONField[Any]" = models.JSONField(null=True)
    # The import that brought them. Null if they were made by hand, or merged by an earlier release.
    source = models.ForeignKey(Import, models.SET_NULL, null=True, related_name="+")


class Pair(models.Model):
    """Two partners, the lower id first, so that A + C is C + A."""

    league = models.ForeignKey(League, models.CASCADE, related_name="pairs")
    first = models.ForeignKey(Player, models.CASCADE, related_name="+")
    second = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["first", "second"], name="one_pair_for_two_players"),
            models.CheckConstraint(condition=models.Q(first__lt=models.F("second")), name="pair_is_ordered"),
        ]
