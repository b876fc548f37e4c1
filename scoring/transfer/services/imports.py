"""Adding a file's parties to a league all or nothing, without holding up its tables; and undoing that."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from scoring.core.errors import NotSaved, Refusal
from scoring.core.names import name_key
from scoring.core.queries.players import players_by_key
from scoring.core.services.job_notes import working_on
from scoring.core.services.transactions import (
    pause_for_writers,
    redraw_pages,
    rewrite_history,
    writing,
    writing_unseen,
)
from scoring.league.services.erasing import erase_parties, erase_tournaments, erase_unseated
from scoring.models import FormerName, Import, League, Party, Player, Season, Tournament
from scoring.models.imports import KeptAnswer
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import check_room_for_parties
from scoring.party.services.seating import check_room_for_players
from scoring.tournament.services.importing import TournamentDraft, stage_tournament
from scoring.tournament.services.setting_up import check_room_for_tournaments
from scoring.tournament.services.storing import advance_again
from scoring.transfer.services.bulk import Transaction, store_links, store_parties
from scoring.transfer.services.overlaps import Contents, overlap_of, runs_of
from scoring.transfer.services.reassigning import (
    hand_over_held,
    hand_over_remaining_players,
    players_only_from,
)

_LINKS_AT_ONCE = 300
_PLAYERS_AT_ONCE = 100


@dataclass
class Additions:
    """What an import adds. The parties name every player by their present name."""

    parties: list[PartyDraft] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    former_names: list[tuple[str, str]] = field(default_factory=list)  # Each with its player's key.
    seasons: list[Season] = field(default_factory=list)
    follows: dict[UUID, UUID] = field(default_factory=dict)  # By a new party's id, that of the one before it.
    tournaments: list[TournamentDraft] = field(default_factory=list)
    contents: Contents = field(default_factory=Contents)  # All that the file holds, whether new or not.
    answers: list[KeptAnswer] = field(default_factory=list)


@contextmanager
def importing(league: League, file_name: str) -> Iterator[Import]:
    """Takes over from any unfinished import, which may be a killed one. A failure leaves nothing."""
    job = Import(league=league, file_name=file_name[:100])
    with working_on(job):
        with writing(league):
            league.imports.filter(state=Import.State.RUNNING).update(state=Import.State.UNDONE)
            job.save()
        try:
            for unfinished in league.imports.filter(state=Import.State.UNDONE):
                undo_import(unfinished)
            yield job
        except BaseException as error:
            with suppress(NotSaved):  # The first failure is the one to tell of.
                undo_import(job)
            if isinstance(error, IntegrityError):
                raise _overtaken() from error
            raise


def add_to_league(job: Import, additions: Additions, progress: Callable[[int], None]) -> None:
    league = job.league
    if _adds_nothing(league, additions):
        kept = {(question, answer) for question, answer, _marks in kept_answers(league)}
        if all((question, answer) in kept for question, answer, _marks in additions.answers):
            undo_import(job)
            return
        additions = Additions(answers=additions.answers)

    @contextmanager
    def still_ours() -> Iterator[None]:
        with writing_unseen(league):
            if not league.imports.filter(pk=job.pk, state=Import.State.RUNNING).exists():
                raise _overtaken()
            yield

    for player in additions.players:
        player.league, player.source, player.staged = league, job, True
    for first in range(0, len(additions.players), _PLAYERS_AT_ONCE):
        # A table may have typed one of these names since they were found to be new.
        with still_ours():
            Player.with_staged.bulk_create(
                additions.players[first : first + _PLAYERS_AT_ONCE], ignore_conflicts=True
            )
    with still_ours():
        ids = dict(Player.with_staged.filter(league=league).values_list("key", "pk"))
    named = {name for party in additions.parties for side in party.seats for name in side}
    named.update(name for tournament in additions.tournaments for name in tournament.names)
    if not {*map(name_key, named), *(key for _name, key in additions.former_names)} <= ids.keys():
        raise _overtaken()
    store_parties(league, additions.parties, ids, progress, still_ours, source_id=job.pk, staged=True)
    to_older = _link_new_parties(job, additions.follows, still_ours)
    for tournament in additions.tournaments:
        with still_ours():
            stage_tournament(job, tournament, ids)
        pause_for_writers()
    held_runs, first_days = runs_of(additions.contents.parties), _first_days(league, additions)
    with still_ours(), writing(league):
        _check_still_has(league, additions.contents.parties)
        _link_to_older_parties(league, to_older)
        _show(job, additions, ids, first_days)
        league.imports.filter(pk=job.pk).update(held=overlap_of(job, additions.contents, held_runs))


def kept_answers(league: League) -> list[KeptAnswer]:
    """Those of the imports that stand, the newest first."""
    done = league.imports.filter(state=Import.State.DONE).order_by("-pk")
    return [each for answers in done.values_list("answers", flat=True) for each in answers]


def undo_import(job: Import) -> None:
    """What a later import held too passes to that one. The rest is hidden at once, and then erased."""
    league, parties = job.league, Party.with_staged.filter(source=job.pk)
    tournaments = Tournament.with_staged.filter(source=job.pk)
    with working_on(job):
        with writing(league):
            if stood := league.imports.filter(pk=job.pk, state=Import.State.DONE).exists():
                hand_over_held(job)
            league.imports.filter(pk=job.pk).update(state=Import.State.UNDONE)
            if parties.filter(staged=False).update(staged=True):
                rewrite_history(league)
            elif stood:
                redraw_pages(league)  # Also tells an import that is being planned to plan again.
            tournaments.update(staged=True)
            # A tournament from another file may have counted these parties.
            others = list(league.tournaments.filter(party_links__party__source=job.pk).distinct())
            for tournament in others:
                tournament.party_links.filter(party__source=job.pk).delete()
            advance_again(others)
        erase_tournaments(league, tournaments)
        erase_parties(league, parties)
        erase_unseated(league, players_only_from(job))
        hand_over_remaining_players(job)
        with writing(league):
            league.imports.filter(pk=job.pk).delete()


def _adds_nothing(league: League, additions: Additions) -> bool:
    """Only its new answers are kept: as the second of two taps, it would hold all that the first added."""
    if additions.parties or additions.players or additions.former_names or additions.tournaments:
        return False
    return {season.name for season in additions.seasons} <= set(league.seasons.values_list("name", flat=True))


def _check_still_has(league: League, parties: Collection[int]) -> None:
    """The import has skipped these, and the one that brought them may have been undone since."""
    if parties and not set(league.parties.values_list("pk", flat=True)).issuperset(parties):
        raise _overtaken()


def _link_new_parties(job: Import, follows: dict[UUID, UUID], transaction: Transaction) -> dict[UUID, int]:
    """Links the import's parties to each other. Returns those that follow some other party, by its id."""
    if not follows:
        return {}
    new = dict(Party.with_staged.filter(source=job).values_list("uid", "pk"))
    with transaction():
        pass  # Shows that nothing had begun to erase or replace what was just read.
    links = [(new[party], new[previous]) for party, previous in follows.items() if previous in new]
    for first in range(0, len(links), _LINKS_AT_ONCE):
        with transaction():
            store_links(links[first : first + _LINKS_AT_ONCE])
        pause_for_writers()
    return {previous: new[party] for party, previous in follows.items() if previous not in new}


def _link_to_older_parties(league: League, sequels: dict[UUID, int]) -> None:
    """A party keeps the next one that it has, though its table started that during the import."""
    ids = list(sequels)
    has_next = Exists(Party.objects.filter(follows=OuterRef("pk"), deleted=False))
    for first in range(0, len(ids), _LINKS_AT_ONCE):
        older = league.parties.filter(~has_next, uid__in=ids[first : first + _LINKS_AT_ONCE])
        store_links((sequels[uid], pk) for uid, pk in older.values_list("uid", "pk"))


def _show(job: Import, additions: Additions, ids: dict[str, int], first_days: dict[str, date]) -> None:
    league = job.league
    Party.with_staged.filter(source=job).update(staged=False)
    Player.with_staged.filter(source=job).update(staged=False)
    Tournament.with_staged.filter(source=job).update(staged=False)
    check_room_for_tournaments(league.tournaments.count())
    check_room_for_parties(league.parties.count())
    check_room_for_players(league.players.count())
    # The user has said that such a name is a new player's, and a name can lead to one player only.
    new_keys = Player.with_staged.filter(source=job).values("key")
    released = FormerName.objects.filter(league=league, key__in=new_keys)
    for former in released:
        day = first_days.get(former.key, league.today) - timedelta(days=1)
        league.released_names.create(key=former.key, holder=former.player_id, day=day)
    released.delete()
    taken = players_by_key(league)
    FormerName.objects.bulk_create(
        FormerName(league=league, player_id=ids[player], name=name, key=name_key(name), source=job)
        for name, player in additions.former_names
        if name_key(name) not in taken
    )
    for season in additions.seasons:
        season.league, season.source = league, job
    Season.objects.bulk_create(additions.seasons, ignore_conflicts=True)
    league.imports.filter(pk=job.pk).update(
        state=Import.State.DONE, added=len(additions.parties), answers=additions.answers
    )
    rewrite_history(league)


def _first_days(league: League, additions: Additions) -> dict[str, date]:
    """By the key of each new player who takes over a former name, when they first played."""
    keys = {player.key for player in additions.players} & {*league.former_names.values_list("key", flat=True)}
    days: dict[str, date] = {}
    for party in additions.parties if keys else ():
        day = party.day_in(league.zone)
        for key in keys.intersection(name_key(name) for side in party.seats for name in side):
            days[key] = min(day, days.get(key, day))
    return days


def _overtaken() -> Refusal:
    return Refusal(
        _("Another import or a change of players got in the way, so nothing was imported. Try again.")
    )
