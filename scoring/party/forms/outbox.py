"""Reading an item of a phone's outbox. Phones keep these across upgrades, so keys are only ever added."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Self, TypeVar
from uuid import UUID

from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import checked_name, checked_note
from scoring.core.wording.errors import explain_error
from scoring.party.forms.entry import read_round
from scoring.party.queue import QueueChange, Way
from scoring.party.services.changed_setup import Setup
from scoring.party.services.conflicts import Resolution
from scoring.party.services.drafts import SentPlayer, SentSeats
from scoring.party.services.early_ends import EarlyEnd
from scoring.party.services.outbox_starts import SentStart
from scoring.party.services.starting import Answers
from scoring.rules.errors import RuleError
from scoring.rules.notation import hands_from_json, last_from_json
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import KEYS, Rules

Value = TypeVar("Value")
Choice = TypeVar("Choice", bound=StrEnum)
_PLAYER_IDS = range(1, 2**63)
_LONGEST_WAIT = timedelta(days=365)
_FURTHEST_MILLISECONDS = 8.64e15  # The range of a JavaScript date.


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The request could not be read."))


@dataclass(frozen=True)
class Item:
    """A JSON object, whose parts are checked as they are asked for."""

    values: dict[str, Any]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Anything but an object gives an empty item."""
        values = _json_or_none(text)
        return cls(values if isinstance(values, dict) else {})

    @property
    def id_as_sent(self) -> str | None:
        sent = self.values.get("id")
        return sent if isinstance(sent, str) and sent.isprintable() else None

    def get(self, key: str, kind: type[Value]) -> Value:
        return _checked(self.values.get(key), kind)

    def uuid(self, key: str) -> UUID:
        return _uuid(self.values.get(key))

    def optional_uuid(self, key: str) -> UUID | None:
        return None if self.values.get(key) in (None, "") else self.uuid(key)

    def parts(self, key: str) -> list["Item"]:
        return [Item(_checked(each, dict)) for each in _short_list(self.values.get(key))]

    def numbers(self, key: str) -> list[int]:
        return [_checked(number, int) for number in _short_list(self.values.get(key))]

    @property
    def fields(self) -> QueryDict:
        """As the entry form would have posted them."""
        fields = QueryDict(mutable=True)
        for name, value in self.get("fields", dict).items():
            if isinstance(value, str | int):
                fields[name] = str(value)
        return fields


def read_setup(item: Item) -> Setup | None:
    if item.values.get("under") is None:
        return None
    under = Item(item.get("under", dict))
    return Setup(read_rules(under), read_seats(under))


def read_time(item: Item, phones_time: str) -> datetime:
    """When it was done. A wrong clock still measures how long it waited, unless it was set in between."""
    arrived = timezone.now()
    done_at, sent_at = _seconds(item.values.get("at")), _seconds(_json_or_none(phones_time))
    if done_at is None:
        return arrived
    waits = (clock - done_at for clock in (sent_at, arrived.timestamp()) if clock is not None)
    plausible = (wait for wait in waits if 0 <= wait <= _LONGEST_WAIT.total_seconds())
    return arrived - timedelta(seconds=next(plausible, 0))


def read_start(item: Item, at: datetime) -> SentStart:
    if item.uuid("id") != item.uuid("party"):
        raise Unreadable
    apart_from = item.optional_uuid("dated_after")  # How a phone with 0.2.0 stored `another` and `follows`.
    answers = Answers(
        another=item.values.get("another") is True or apart_from is not None,
        replaces=item.optional_uuid("replaces"),
        fixture=_checked(item.values.get("fixture") or "", str),
    )
    follows = item.optional_uuid("follows") or apart_from
    return SentStart(item.uuid("id"), read_seats(item), read_rules(item), follows, answers, at)


def read_queue_change(item: Item) -> QueueChange:
    given = {key: value for key, value in item.get("change", dict).items() if value is not None}
    add, drop = (checked_name(_checked(given[key], str)) if key in given else None for key in ("add", "drop"))
    place = _checked(given["place"], int) if "place" in given else None
    if not 0 <= (place or 0) <= limits.PLAYERS_IN_LEAGUE:
        raise Unreadable
    return QueueChange(add, place, drop, _choice(given["way"], Way) if "way" in given else None)


def read_former_holder(item: Item) -> int | None:
    """The player whose former name is now that of the newcomer to a queue."""
    return _player_id(item.values.get("other_than"))


def read_early_end(item: Item) -> tuple[EarlyEnd, list[int]]:
    """With the records that the scorer saw."""
    return _choice(item.values.get("how"), EarlyEnd), item.numbers("written")


def read_resolution(item: Item, table: Table) -> Resolution:
    saw = [(each.uuid("id"), read_stored_round(each)) for each in item.parts("saw")]
    mine = {each.uuid("id"): read_round(each.fields, table) for each in item.parts("mine")}
    order = [_uuid(each) for each in _short_list(item.values.get("order"))]
    seen = [uid for uid, _played in saw]
    is_made_of_both = len(set(order) & {*seen, *mine}) == len(order)
    keeps_the_sheets_order = [uid for uid in order if uid in seen] == [uid for uid in seen if uid in order]
    if not (is_made_of_both and keeps_the_sheets_order):
        raise Unreadable
    named = _checked(item.values.get("twins") or {}, dict)
    twins = {_uuid(my_id): _uuid(sheet_id) for my_id, sheet_id in named.items()}
    if not set(twins.values()) <= set(seen):
        raise Unreadable
    return Resolution(saw, mine, order, twins, read_setup(item))


def read_stored_round(item: Item) -> Round:
    try:
        hands, last = hands_from_json(item.get("hands", list)), last_from_json(item.values.get("last"))
    except RuleError as error:
        raise Unreadable from error
    return Round(hands, item.values.get("out"), item.values.get("seat"), last)


def read_rules(item: Item) -> Rules:
    given = {key: value for key, value in item.get("rules", dict).items() if key in KEYS}
    given["agreed"] = checked_note(_checked(given.get("agreed", ""), str))
    name = _checked(given.get("name", ""), str)
    given["name"] = name and checked_name(name)
    try:
        return Rules.from_json(given)
    except RuleError as error:
        raise Refusal(explain_error(error)) from error


def read_seats(item: Item) -> SentSeats:
    seats = tuple(tuple(map(_read_player, _checked(side, list))) for side in item.get("seats", list))
    try:
        Table.of(seats)
    except RuleError as error:
        raise Refusal(explain_error(error)) from error
    return seats


def _read_player(value: object) -> SentPlayer:
    player = _checked(value, dict)
    name = _checked(player.get("name", ""), str)
    return SentPlayer(_player_id(player.get("id")), name, _player_id(player.get("other_than")))


def _player_id(value: object) -> int | None:
    pk = None if value is None else _checked(value, int)
    if pk is not None and pk not in _PLAYER_IDS:
        raise Unreadable
    return pk


def _seconds(milliseconds: object) -> float | None:
    """A clock that makes no sense costs the party its time, and no more."""
    if isinstance(milliseconds, int | float) and abs(milliseconds) <= _FURTHEST_MILLISECONDS:
        return milliseconds / 1000
    return None


def _short_list(value: object) -> list[Any]:
    values = _checked(value, list)
    if len(values) > 2 * limits.ROUNDS_IN_PARTY:
        raise Unreadable
    return values


def _uuid(value: object) -> UUID:
    try:
        return UUID(_checked(value, str))
    except ValueError:
        raise Unreadable from None


def _choice(value: object, choices: type[Choice]) -> Choice:
    try:
        return choices(_checked(value, str))
    except ValueError:
        raise Unreadable from None


def _checked(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Unreadable
    return value


def _json_or_none(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
