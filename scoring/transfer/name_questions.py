"""What the preview says and offers about a file's names."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.names import name_key
from scoring.transfer.faults import BadFile
from scoring.transfer.look_alikes import LookAlike, mixes_alphabets
from scoring.transfer.matching import Incoming
from scoring.transfer.people import TakenFor
from scoring.wording.errors import quoted

_MOST_OFFERS = 100


class Offer(NamedTuple):
    name: str
    other: str
    warning: str
    is_taken: bool


class NamesClash(BadFile):
    """Names that lead to one player sit at one table, so one of them must be somebody new."""

    def __init__(self, faults: Iterable[str], offers: list[Offer]) -> None:
        super().__init__(*faults, *(each.warning for each in offers if not each.is_taken))
        self.offers = offers


def offers_to_join(
    alike: list[LookAlike], places: Mapping[str, str], same_as: Mapping[str, str]
) -> list[Offer]:
    offers = []
    for name, other in alike[:_MOST_OFFERS]:
        message = _("%(name)s and %(other)s may be one person.") % {
            "name": quoted(name),
            "other": quoted(other),
        }
        if mixes_alphabets(name) != mixes_alphabets(other):
            message += " " + _("One of the two has a Latin letter among Cyrillic ones.")
        is_joined = name_key(name) in same_as or name_key(same_as.get(name_key(other), "")) == name_key(name)
        offers.append(Offer(name, other, _placed(message, name, places), is_joined))
    return offers


def offers_to_part(
    taken_for: list[TakenFor], places: Mapping[str, str], to_store: Container[str]
) -> list[Offer]:
    """Only for names under which something would be added. `to_store` are the new former names."""
    return [
        Offer(each.name, each.player, _placed(_explain(each), each.name, places), each.is_refused)
        for each in taken_for
        if each.is_refused or name_key(each.name) in places or each.name in to_store
    ]


def first_places(parties: Iterable[Incoming]) -> dict[str, str]:
    """By each name's key, the first row that has it."""
    places: dict[str, Incoming] = {}
    for each in parties:
        for name in (name for side in each.party.seats for name in side):
            places.setdefault(name, each)
    return {name_key(name): each.place for name, each in reversed(places.items())}


def _explain(taken: TakenFor) -> str:
    names = {"name": quoted(taken.name), "player": quoted(taken.player), "former": quoted(taken.former_name)}
    if not taken.former_name:
        return (
            _("By the parties that the league has, %(name)s is %(player)s. The name is not stored.") % names
        )
    if taken.former_name == taken.name:
        return _("%(name)s is taken for %(player)s, whose former name it is.") % names
    return _("%(name)s is taken for %(player)s, since the file gives the former name %(former)s.") % names


def _placed(message: str, name: str, places: Mapping[str, str]) -> str:
    place = places.get(name_key(name))
    return f"{place}: {message}" if place else message
