"""Storing a table's queue. It holds names and no ids, so that a slip of the finger makes no player."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.core.queries.players import players_by_key
from scoring.core.services.receipts import is_noted, note_action
from scoring.core.services.transactions import writing
from scoring.models import League, Party
from scoring.models.tokens import new_revision
from scoring.party.queries.sequels import newest_at_table, predecessor_of, sequel_of
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.queue import Queue, QueueChange
from scoring.party.services.former_names import free_name_for_newcomer
from scoring.party.services.rounds import reload_sheet

_KEPT_FOR = timedelta(days=2)
_FORGOTTEN_AT_ONCE = 500


def change_queue(party: Party, action_id: UUID, change: QueueChange, other_than: int | None = None) -> None:
    """A phone with no signal may be some parties behind, so the change goes to the table's latest.

    If that one is settled, its evening is long over and nobody waits any more.
    `other_than` is the player whose former name is that of the newcomer who is added.
    """
    league = party.league
    outdated = _with_old_queues(league) if party.queue is None else []
    with writing(league):
        if is_noted(league, action_id):
            return
        if change.add and other_than:
            free_name_for_newcomer(league, change.add, other_than)
        sheet = reload_sheet(newest_at_table(party))
        if sheet.party.is_settled:
            return
        note_action(league, action_id)
        queue, seated = sheet.queue, sheet.seated
        Party.objects.filter(pk__in=outdated).update(queue=None, revision=new_revision())
        add, drop = (name and _spelling(league, name, queue) for name in (change.add, change.drop))
        queue = queue.changed(replace(change, add=add, drop=drop), seated)
        if add and len(queue.waiting) > limits.WAITING_AT_TABLE:
            raise Refusal(_("The queue is full: at most %d can wait.") % limits.WAITING_AT_TABLE)
        _store(sheet.party, queue)


def pass_queue_on(previous: Party, sheet: Sheet) -> None:
    """To a party that has just been started. Call it inside `writing`."""
    previous.refresh_from_db(fields=["queue"])
    if previous.queue:
        earlier = load_sheet(previous)
        queue = _respelt(earlier.queue, {name_key(name): name for name in sheet.seated})
        _store(sheet.party, queue.passed_on(earlier.seated, sheet.seated))


def hand_queue_back(sheet: Sheet) -> None:
    """From a party that has just been deleted, if it was its table's newest. Call it inside `writing`."""
    previous = predecessor_of(sheet.party)
    if previous and not previous.is_settled and not sequel_of(previous):
        earlier = load_sheet(previous)
        _store(previous, earlier.queue.handed_back(earlier.seated, sheet.seated, sheet.queue))


def rename_in_queues(league: League, old: str, new: str) -> None:
    """Call it inside `writing`, once the seats have the new name."""
    for party in league.parties.filter(queue__isnull=False):
        queue = Queue.from_json(party.queue)
        renamed = _respelt(queue, {name_key(old): new})
        if renamed != queue:
            _store(party, renamed)


def _spelling(league: League, name: str, queue: Queue) -> str:
    """As the league has it, or else the queue."""
    if player := players_by_key(league, [name]).get(name_key(name)):
        return player.name
    return next((each for each in queue.waiting if name_key(each) == name_key(name)), name)


def _respelt(queue: Queue, by_key: dict[str, str]) -> Queue:
    def respell(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(by_key.get(name_key(name), name) for name in names))

    return replace(queue, waiting=respell(queue.waiting), leaving=respell(queue.leaving))


def _store(party: Party, queue: Queue) -> None:
    # Those who get up join even a full queue, so starts alone could lengthen it for ever.
    queue = replace(queue, waiting=queue.waiting[: 2 * limits.WAITING_AT_TABLE])
    party.queue, party.revision = queue.to_json(), new_revision()
    party.save(update_fields=["queue", "revision"])


def _with_old_queues(league: League) -> list[int]:
    """A queue is no part of history, and a renaming goes through all that are kept.

    This reads every party, so call it outside `writing`.
    """
    old = league.parties.filter(queue__isnull=False, started__lt=timezone.now() - _KEPT_FOR)
    return list(old.values_list("pk", flat=True)[:_FORGOTTEN_AT_ONCE])
