from datetime import date
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.models.tokens import new_key, new_revision, new_slug
from scoring.rules.settings import Rules
from scoring.zones import DEFAULT_TIME_ZONE


class ShownLeagues(models.Manager["League"]):
    def get_queryset(self) -> models.QuerySet["League"]:
        return super().get_queryset().filter(hidden=False)


class League(models.Model):
    class PlacesBy(models.TextChoices):
        WINS = "wins"
        SHARE = "share"
        RATING = "rating"

    slug = models.CharField(max_length=16, unique=True, default=new_slug)
    score_key = models.CharField(max_length=24, unique=True, default=new_key)
    owner_key = models.CharField(max_length=24, unique=True, default=new_key)
    # The id of the form that made the league, so that a double tap makes one.
    founding_id = models.UUIDField(null=True, unique=True)
    closed = models.BooleanField(default=False)
    owner_link_saved = models.BooleanField(default=False)
    # Each time that a player was made anonymous: their id, and the name that they got.
    anonymised = models.JSONField(default=list)
    # Set by a restore that could not tell which links were replaced after this time.
    links_in_doubt_since = models.DateTimeField(null=True)

    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    time_zone = models.CharField(max_length=64, default=DEFAULT_TIME_ZONE)
    settings = models.JSONField(default=dict)
    # A list of the usual rules that the owner lately replaced, and when that last happened.
    former_settings = models.JSONField(null=True)
    settings_replaced = models.DateTimeField(null=True)
    places_by = models.CharField(max_length=6, choices=PlacesBy, default=PlacesBy.SHARE)
    # Where places go by the share of wins, a player with fewer parties in the period has none.
    # With no number, the minimum follows how much was played.
    least_parties = models.PositiveSmallIntegerField(null=True)
    is_demo = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    revision = models.CharField(max_length=12, default=new_revision)
    # The version counts changes to finished parties; a new epoch voids everything derived from them.
    history_epoch = models.CharField(max_length=12, default=new_revision)
    history_version = models.PositiveIntegerField(default=0)
    # A new one makes every open page ask again, as after a change of name.
    page_epoch = models.CharField(max_length=12, default=new_revision)
    # A restore gives it a new one, so that work begun before cannot go on by its old ids.
    incarnation = models.CharField(max_length=12, default=new_revision)

    # Names the change of time zone that the parties' days have yet to follow. Empty once they do.
    redating = models.CharField(max_length=12, blank=True)
    # Set while a league is filled or emptied in many short transactions.
    hidden = models.BooleanField(default=False)

    objects = ShownLeagues()
    with_hidden = models.Manager["League"]()

    def __str__(self) -> str:
        return self.name or _("Our league")

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.settings)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    def key_of(self, kind: str) -> str:
        return self.owner_key if kind == FormerKey.Kind.OWNER else self.score_key

    @property
    def links(self) -> dict[str, str]:
        """The paths of the three links."""
        score, owner = (reverse("open_link", args=[key]) for key in (self.score_key, self.owner_key))
        return {"watch": self.get_absolute_url(), "score": score, "owner": owner}


class FormerKey(models.Model):
    """The key of a link that was replaced, so that a phone which holds it can be told so."""

    class Kind(models.TextChoices):
        SCORE = "score"
        OWNER = "owner"

    league = models.ForeignKey(League, models.CASCADE, related_name="former_keys")
    kind = models.CharField(max_length=5, choices=Kind)
    digest = models.CharField(max_length=64, unique=True)  # SHA-256, in hex.
    # Of the secret id in the form that replaced it, by which a retry is known.
    form_digest = models.CharField(max_length=64, blank=True)


class AbsentLeague(models.Model):
    """A league that was deleted, or that a restore took away, and that a backup could bring back."""

    slug = models.CharField(max_length=16, unique=True)
    # As scoring/league/safeguards.py writes them.
    safeguards = models.JSONField()


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    first_day = models.DateField()
    last_day = models.DateField()
    source = models.ForeignKey("Import", models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["-first_day", "-last_day", "name"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="one_season_for_a_name"),
            models.CheckConstraint(
                condition=models.Q(first_day__lte=models.F("last_day")), name="season_is_ordered"
            ),
        ]
