import uuid
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from scoring.models.imports import Import, Unstaged
from scoring.models.league import League
from scoring.models.player import Pair, Player
from scoring.models.tokens import new_revision
from scoring.rules.replay import Tally, replay
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import Rules
from scoring.rules.step import Score
from scoring.zones import evening_at

SETTLES_AFTER = timedelta(days=1)
SHEETS_HELD_FOR = timedelta(days=14)  # By a phone, for when it has no signal.


class Status(models.TextChoices):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"  # Or finished early at level records.


class Party(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="parties", db_index=False)
    # Unique only within the league: an exported league can be imported beside itself.
    uid = models.UUIDField(default=uuid.uuid4)
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="sequels")

    settings = models.JSONField()
    side_count = models.PositiveSmallIntegerField()
    pairs = models.BooleanField()
    started = models.DateTimeField()  # The league's midnight, if only the date is known.
    date_only = models.BooleanField(default=False)
    day = models.DateField()
    # Of its start, last round or early end: when that was done, not when it arrived. Null for a typed result.
    last_played = models.DateTimeField(null=True)
    note = models.TextField(blank=True)
    start_carried = models.PositiveIntegerField(default=0)
    # The side that the table named as the goat, whatever the rounds say. Such a party has no result.
    goat = models.PositiveSmallIntegerField(null=True)
    abandoned = models.BooleanField(default=False)
    finished_early = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    # Who else is at the table, as scoring/party/queue.py writes it. Null where nobody is.
    queue = models.JSONField(null=True)

    # A cache of the replay, rebuilt in the transaction that changes the facts.
    status = models.CharField(max_length=9, choices=Status, default=Status.PLAYING)
    ended = models.DateTimeField(null=True)
    rounds_counted = models.PositiveSmallIntegerField(default=0)
    may_be_dry = models.BooleanField(default=True)
    revision = models.CharField(max_length=12, default=new_revision)
    history_version = models.PositiveIntegerField(default=0)

    source = models.ForeignKey(Import, models.SET_NULL, null=True, related_name="+")
    staged = models.BooleanField(default=False)

    objects = Unstaged["Party"]()
    with_staged = models.Manager["Party"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "uid"], name="one_party_for_an_id"),
            models.CheckConstraint(
                condition=Q(side_count=2) | Q(side_count__in=[3, 4], pairs=False), name="party_has_a_table"
            ),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="party_has_a_status"),
            models.CheckConstraint(
                condition=Q(goat=None) | Q(goat__lt=2, side_count=2), name="goat_is_one_of_two_sides"
            ),
        ]
        indexes = [
            models.Index(fields=["league", "started", "id"], name="parties_in_order"),
            models.Index(fields=["league", "status", "started"], name="parties_by_status"),
            models.Index(fields=["league", "history_version"], name="parties_by_version"),
        ]

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.league.slug, self.uid])

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.settings)

    @property
    def table(self) -> Table:
        return Table(self.side_count, self.pairs)

    @property
    def when(self) -> date | datetime:
        return self.day if self.date_only else self.started.astimezone(self.league.zone)

    @property
    def evening(self) -> date:
        return evening_at(self.when, self.league.zone)

    def set_when(self, when: date | datetime) -> None:
        self.date_only = not isinstance(when, datetime)
        moment = when if isinstance(when, datetime) else datetime.combine(when, time(), self.league.zone)
        self.started = moment.astimezone(UTC)
        self.day = moment.astimezone(self.league.zone).date()

    def note_play(self, at: datetime | None) -> None:
        """It was being played at that moment, or now."""
        self.last_played = max(self.last_played or self.started, at or timezone.now())

    @property
    def is_settled(self) -> bool:
        """Ended so long ago that only the owner may correct it."""
        return self.is_settled_at(timezone.now())

    def is_settled_at(self, moment: datetime) -> bool:
        return self.ended is not None and moment - self.ended > SETTLES_AFTER

    @property
    def counts(self) -> bool:
        return self.status == Status.FINISHED and not self.deleted

    def start(self, sides: Sequence["Side"]) -> Score:
        written = tuple(side.start_written for side in sides)
        return Score(written, tuple(side.start_remembered for side in sides), self.start_carried)

    def result(self, sides: Sequence["Side"]) -> tuple[int, ...] | None:
        return tuple(side.result for side in sides if side.result is not None) or None

    def tally(self, sides: Sequence["Side"], rounds: Iterable[Round]) -> Tally:
        return replay(
            self.rules,
            self.table,
            rounds,
            start=self.start(sides),
            result=self.result(sides),
            abandoned=self.abandoned,
            goat=self.goat,
            finished=self.finished_early,
        )


class PartyAlias(models.Model):
    """The id under which a second phone started a party that the table already had."""

    league = models.ForeignKey(League, models.CASCADE, related_name="party_aliases", db_index=False)
    uid = models.UUIDField()
    party = models.ForeignKey(Party, models.CASCADE, related_name="aliases")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "uid"], name="one_party_for_an_alias")]


class Side(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="sides", db_index=False)
    position = models.PositiveSmallIntegerField()
    # Null on every side of a party in which nobody is named.
    first = models.ForeignKey(Player, models.RESTRICT, null=True, related_name="+")
    second = models.ForeignKey(Player, models.RESTRICT, null=True, related_name="+")
    pair = models.ForeignKey(Pair, models.RESTRICT, null=True, related_name="+")
    start_written = models.PositiveIntegerField(default=0)
    start_remembered = models.PositiveIntegerField(default=0)
    result = models.PositiveIntegerField(null=True)  # From paper, or kept as played.

    # A cache of the replay. The feats are filled in once the party is over.
    record = models.PositiveIntegerField(default=0, null=True)  # Null where the party goes by its goat.
    shown = models.PositiveIntegerField(default=0, null=True)  # The total in this side's column.
    won = models.BooleanField(default=False)
    goat = models.BooleanField(default=False)
    outs = models.PositiveSmallIntegerField(default=0)
    first_outs = models.PositiveSmallIntegerField(default=0)
    second_outs = models.PositiveSmallIntegerField(default=0)
    fish_won = models.PositiveSmallIntegerField(default=0)
    fish_lost = models.PositiveSmallIntegerField(default=0)
    heaviest_hand = models.PositiveSmallIntegerField(default=0)
    comeback = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["party", "position"], name="one_side_in_a_place"),
            models.CheckConstraint(condition=Q(position__lt=4), name="four_sides_at_most"),
            models.CheckConstraint(condition=~Q(first=F("second")), name="partners_differ"),
            models.CheckConstraint(
                condition=Q(second=None, pair=None) | Q(second__isnull=False, pair__isnull=False),
                name="partners_are_a_pair",
            ),
            models.CheckConstraint(condition=~Q(won=True, goat=True), name="a_goat_does_not_win"),
        ]

    @property
    def players(self) -> list[Player]:
        return [player for player in (self.first, self.second) if player]

    @property
    def player_ids(self) -> list[int]:
        return [pk for pk in (self.first_id, self.second_id) if pk]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)
