import uuid
from typing import Any

from django.db import models
from django.urls import reverse

from scoring import limits
from scoring.models.imports import Import, Unstaged
from scoring.models.league import League
from scoring.models.party import Party
from scoring.models.player import Player
from scoring.rules.settings import Rules


class Tournament(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="tournaments", db_index=False)
    uid = models.UUIDField(default=uuid.uuid4)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    key = models.TextField()  # names.name_key(name)
    settings = models.JSONField()
    # As scoring/tournament/engine/notation.py writes it, with players by id and parties by their public id.
    plan: "models.JSONField[dict[str, Any]]" = models.JSONField()
    # The plan before the owner's last change, and the token by which that change is taken back, and its kind.
    former_plan: "models.JSONField[dict[str, Any] | None]" = models.JSONField(null=True)
    last_change = models.CharField(max_length=12, blank=True)
    last_deed = models.CharField(max_length=20, blank=True)
    source = models.ForeignKey(Import, models.CASCADE, null=True, related_name="+")
    staged = models.BooleanField(default=False)

    # A cache of what the plan and the results give, rebuilt in the transaction that changes either.
    format = models.CharField(max_length=11)
    is_over = models.BooleanField(default=False)
    day = models.DateField()  # Of its last party, or else of its making.

    objects = Unstaged["Tournament"]()
    with_staged = models.Manager["Tournament"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "key"], name="one_tournament_for_a_name"),
            models.UniqueConstraint(fields=["league", "uid"], name="one_tournament_for_an_id"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.league.slug, self.pk])

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.settings)


class TournamentPlayer(models.Model):
    """An entrant's player or a substitute. Like the row below, it is an index to the plan."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="tournament_places")
    # The entrant's index, once they have won the tournament.
    champion = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="once_in_a_tournament")]


class TournamentParty(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="party_links", db_index=False)
    party = models.ForeignKey(Party, models.CASCADE, related_name="tournament_links")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "party"], name="one_fixture_for_a_party")
        ]
