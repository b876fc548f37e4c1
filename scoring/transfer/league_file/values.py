"""Checks on the values in a league file. Each raises a Refusal that says what was expected."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core import names
from scoring.core.errors import Refusal
from scoring.core.wording.errors import explain_error, quoted
from scoring.rules.errors import HandError, RuleError
from scoring.zones import known_zones


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where in the file a refusal arose."""
    try:
        yield
    except RuleError as error:
        if isinstance(error, HandError) and error.side is not None:
            place += f", hands[{error.side}]"
        raise Refusal(f"{place}: {explain_error(error)}") from error
    except Refusal as error:
        raise Refusal(f"{place}: {error}") from error


def unexpected(value: object, expected: str) -> Refusal:
    if value is None:
        return Refusal(_("It is missing. Expected: %s.") % expected)
    return Refusal(
        _("Found %(value)s. Expected: %(expected)s.") % {"value": quoted(value), "expected": expected}
    )


def optional(owner: dict[str, Any], key: str, default: object) -> object:
    return default if owner.get(key) is None else owner[key]


def as_object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise unexpected(value, _("an object in braces"))
    return value


def as_list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise unexpected(value, _("a list in square brackets"))
    return value


def as_string(value: object) -> str:
    if not isinstance(value, str):
        raise unexpected(value, _("text"))
    return value


def as_name(value: object) -> str:
    return names.checked_name(as_string(value))


def as_flag(value: object) -> bool:
    if not isinstance(value, bool | None):
        raise unexpected(value, "true, false")
    return bool(value)


def as_choice(value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise unexpected(value, ", ".join(choices))
    return value


def whole(value: object) -> object:
    """Programs that know only one kind of number write 101 as 101.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_number(value: object, most: int = limits.RECORD) -> int:
    return as_number_in(value, range(most + 1))


def as_number_in(value: object, allowed: range) -> int:
    number = whole(value)
    if type(number) is not int or number not in allowed:
        bounds = {"least": allowed[0], "most": allowed[-1]}
        raise unexpected(value, _("a whole number from %(least)d to %(most)d") % bounds)
    return number


def as_number_among(value: object, allowed: Sequence[int]) -> int:
    number = whole(value)
    if type(number) is not int or number not in allowed:
        raise unexpected(value, ", ".join(map(str, allowed)))
    return number


def as_numbers(value: object, count: int) -> tuple[int, ...]:
    if len(as_list(value)) != count:
        raise unexpected(value, _("one number for each side"))
    return tuple(map(as_number, as_list(value)))


def as_uuid(value: object) -> UUID:
    try:
        return UUID(as_string(value))
    except ValueError:
        raise unexpected(value, "UUID") from None


def as_moment(value: object) -> date | datetime:
    text = value.strip() if isinstance(value, str) else ""
    try:
        moment = date.fromisoformat(text) if len(text) <= len("2026-05-09") else datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if not moment or moment.year not in limits.YEARS or (isinstance(moment, datetime) and not moment.tzinfo):
        raise unexpected(
            value, _("a date (2026-05-09) or a time with its offset (2026-05-09T18:30:00+03:00)")
        )
    return moment


def as_day_or_none(value: object) -> date | None:
    if value is None:
        return None
    with suppress(Refusal):
        if not isinstance(day := as_moment(value), datetime):
            return day
    raise unexpected(value, _("a date (2026-05-09)"))


def checked_zone(name: str) -> str:
    if name not in known_zones():
        raise Refusal(_("There is no time zone called %s.") % quoted(name))
    return name
