"""Who has come to a tournament: the players who are ticked, and the names that are typed."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import SeatedTwice, check_seated_once, name_key, sort_key
from scoring.models import Player
from scoring.tournament.forms.name_lists import Entry, read_entries
from scoring.tournament.wording.errors import entered_twice

_LONGEST_LIST = 40_000  # Letters.


class Company:
    def __init__(self, known: Mapping[str, Player], ticked: set[str], typed: str) -> None:
        self._known, self._typed = known, typed
        players = sorted(set(known.values()), key=lambda player: sort_key(player.name))
        ticks = ((player, str(player.pk) in ticked) for player in players)
        self.roster = [(player, is_here) for player, is_here in ticks if is_here or not player.retired]

    @cached_property
    def people(self) -> list[str]:
        return [name for entry in self._as_far_as_read for name in entry]

    @property
    def typed_names(self) -> list[str]:
        """As they were typed, and not as the league now has them. Empty for a list that cannot be read."""
        with suppress(Refusal):
            return [name for entry in _read_as_typed(self._typed, self._known) for name in entry]
        return []

    @property
    def newcomers(self) -> list[str]:
        return [name for name in self.people if name_key(name) not in self._known]

    @property
    def lone_people(self) -> list[str]:
        return [entry[0] for entry in self._as_far_as_read if len(entry) == 1]

    @property
    def pairs(self) -> list[Entry]:
        return [entry for entry in self._as_far_as_read if len(entry) == 2]

    def entries(self) -> list[Entry]:
        entries = self._listed()
        _check_entered_once(entries)
        return entries

    def paired(self, written: str) -> list[Entry]:
        """The last two need not be written down."""
        here = {name_key(name): name for name in self.people}
        read = self._as_in_league(_read_as_typed(written, here, lists_pairs=True))
        respelt = (tuple(here.get(name_key(name), name) for name in each) for each in read)
        pairs: list[Entry] = [entry for entry in respelt if len(entry) == 2]
        pairs += [entry for entry in self.entries() if len(entry) == 2 and entry not in pairs]
        _check_entered_once(pairs)
        paired = {name_key(name): name for pair in pairs for name in pair}
        if strangers := [name for key, name in paired.items() if key not in here]:
            raise Refusal(_("%s is in a pair, but is not among those who are here.") % strangers[0])
        unpaired = tuple(name for key, name in here.items() if key not in paired)
        if len(unpaired) > 2:
            raise Refusal(_("These have no partner yet: %s.") % ", ".join(unpaired))
        return [*pairs, unpaired] if unpaired else pairs

    @cached_property
    def fault(self) -> str:
        try:
            self.entries()
        except Refusal as refusal:
            return str(refusal)
        return ""

    @cached_property
    def _as_far_as_read(self) -> list[Entry]:
        with suppress(Refusal):
            return list(dict.fromkeys(self._listed()))
        return self._ticked()

    def _listed(self) -> list[Entry]:
        """To tick someone and then write their pair is not to enter them twice."""
        typed = self._as_in_league(_read_as_typed(self._typed, self._known))
        paired = {name for entry in typed if len(entry) == 2 for name in entry}
        return [entry for entry in self._ticked() if entry[0] not in paired] + typed

    def _ticked(self) -> list[Entry]:
        return [(player.name,) for player, is_here in self.roster if is_here]

    def _as_in_league(self, entries: list[Entry]) -> list[Entry]:
        return [tuple(map(self._present_name, entry)) for entry in entries]

    def _present_name(self, name: str) -> str:
        player = self._known.get(name_key(name))
        return player.name if player else name


def _read_as_typed(text: str, known: Mapping[str, object], *, lists_pairs: bool = False) -> list[Entry]:
    if len(text) > _LONGEST_LIST:
        raise Refusal(_("This list is far too long for a tournament."))
    return read_entries(text, known, lists_pairs=lists_pairs)


def _check_entered_once(entries: list[Entry]) -> None:
    try:
        check_seated_once(entries)
    except SeatedTwice as twice:
        raise Refusal(entered_twice(twice.name)) from twice
