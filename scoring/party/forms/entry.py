"""The form for one round. Its fields depend on the table, the rules and how the round ended."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _

from scoring.core.wording.errors import explain_error
from scoring.party.queries.sheet import Sheet
from scoring.party.wording.rounds import ending_label, entry_text, labelled, side_label
from scoring.rules import errors
from scoring.rules.hands import LAST_TILES, Hand
from scoring.rules.notation import last_from_json
from scoring.rules.rounds import Entry, Round, Table, check_round

FISH = "fish"
PARTNER = "partner"
LAST = "last"
_LONGEST_FIELD = 200


@dataclass(frozen=True)
class Ending:
    out: int | None = None
    seat: int | None = None

    def __str__(self) -> str:
        return (
            FISH if self.out is None else f"out-{self.out}" + ("" if self.seat is None else f"-{self.seat}")
        )


@dataclass(frozen=True)
class HandField:
    name: str
    label: str
    side: int | None  # None for the partner of whoever went out.
    one_player: bool
    value: str
    shown: bool


@dataclass
class BadEntry(Exception):
    field: str
    message: str


def read_round(data: QueryDict, table: Table) -> Round:
    """Reads the fields alone, so that a round which waited on a phone still reads after the rules change."""
    ending = _find_ending(data.get("ending"), table)
    if ending is None:
        raise BadEntry("ending", explain_error(errors.BadEnding()))
    hands: list[Entry] = []
    for side in range(table.sides):
        first, second = f"hand{side}", f"hand{side}b"
        if side == ending.out:
            hands.append(_read_field(data, PARTNER) if table.pairs and data.get(PARTNER, "").strip() else ())
        elif table.pairs and second in data:
            hands.append(_read_field(data, first) + _read_field(data, second))
        else:
            hands.append(_read_field(data, first, for_pair=table.pairs))
    try:
        last = None if ending.out is None else last_from_json(data.get(LAST) or None)
    except errors.BadLastTile as error:
        raise BadEntry("ending", explain_error(error)) from error
    return Round(tuple(hands), ending.out, ending.seat, last)


def bad_entry(error: errors.RuleError, played: Round, data: QueryDict) -> BadEntry:
    """Puts what the rules refused beside the field that it is about."""
    side = error.side if isinstance(error, errors.HandError) else None
    if side is None:
        field = "ending"
    elif side == played.out:
        field = PARTNER
    elif f"hand{side}b" in data and _blames_second_hand(error, played.hands[side]):
        field = f"hand{side}b"
    else:
        field = f"hand{side}"
    return BadEntry(field, explain_error(error))


def read_hand(text: str) -> Hand:
    """One hand, which may be added up as `5+7+3`."""
    if len(text) > _LONGEST_FIELD:
        raise errors.UnreadableHand(text=text)
    terms = [Hand.read(term) for term in text.split("+")]
    if all(term.tiles for term in terms):
        return Hand.of_tiles(tuple(tile for term in terms for tile in term.tiles))
    if any(term.tiles for term in terms):
        raise errors.UnreadableHand(text=text)
    return Hand(sum(term.pips for term in terms))


class EntryForm:
    def __init__(self, sheet: Sheet, data: QueryDict, stored: Round | None = None) -> None:
        self.sheet, self.table, self.data = sheet, sheet.party.table, data
        self.seats = labelled(sheet.seats)
        self.typed: dict[str, str] = self._as_typed(stored) if stored and len(data) < 2 else {}
        self.typed |= {name: str(value) for name, value in data.items()}
        self.ending = _find_ending(self.typed.get("ending"), self.table) or Ending()
        self.error: BadEntry | None = None

    def read(self) -> Round | None:
        """The round if the rules accept it; otherwise `error` says why not."""
        try:
            played = read_round(self.data, self.table)
            check_round(played, self.table, self.sheet.rules)
        except BadEntry as error:
            self.error = error
        except errors.RuleError as error:
            self.error = bad_entry(error, played, self.data)
        else:
            return played
        return None

    @property
    def endings(self) -> list[tuple[Ending, str, str]]:
        """Each with its label, and the label of the partner's field under it."""
        is_by_player = self.table.pairs and not self.sheet.is_nameless
        return [
            (ending, ending_label(ending.out, ending.seat, self.seats), self._partner_label(ending))
            for ending in _endings(self.table)
            if (ending.seat is not None) == is_by_player or ending in (self.ending, Ending())
        ]

    @property
    def last_tiles(self) -> list[dict[str, object]]:
        """Those that the rules give a meaning, and the one that the round has anyway."""
        chosen, finishes = self.typed.get(LAST), self.sheet.rules.for_sides(self.table.sides).finishes
        offered = (tile for tile in map(str, LAST_TILES) if tile in finishes or tile == chosen)
        return [{"tile": tile, "is_chosen": tile == chosen} for tile in offered]

    @property
    def fields(self) -> list[HandField]:
        fields = []
        for side, names in enumerate(self.seats):
            each = names if len(names) == 2 else (f"{names[0]} 1", f"{names[0]} 2")
            labels = each if self._asks_each_partner(side) else (side_label(names),)
            for name, label in zip((f"hand{side}", f"hand{side}b"), labels, strict=False):
                one_player = len(labels) == self.table.side_size
                fields.append(
                    HandField(
                        name, label, side, one_player, self.typed.get(name, ""), side != self.ending.out
                    )
                )
        if self.table.counts_partner(self.sheet.rules) or self.typed.get(PARTNER):
            label, value = self._partner_label(self.ending), self.typed.get(PARTNER, "")
            fields.append(HandField(PARTNER, label, None, True, value, self.ending.out is not None))
        return fields

    @property
    def each_hand(self) -> str:
        """With no names a pair has one field. This query gives each partner one, for a tile with a price."""
        is_offered = self.table.pairs and self.sheet.is_nameless and self.sheet.rules.prices_lone_tiles
        has_totals = not any(map(self._asks_each_partner, range(self.table.sides)))
        return f"ending={self.ending}&hand0b=&hand1b=" if is_offered and has_totals else ""

    def _asks_each_partner(self, side: int) -> bool:
        if not self.table.pairs:
            return False
        if self.typed.get(f"hand{side}") or f"hand{side}b" in self.typed:
            return f"hand{side}b" in self.typed
        return self.sheet.rules.prices_lone_tiles and not self.sheet.is_nameless

    def _partner_label(self, ending: Ending) -> str:
        if ending.out is None or ending.seat is None or self.sheet.is_nameless:
            return _("Partner")
        return _("%s (partner)") % self.seats[ending.out][1 - ending.seat]

    def _as_typed(self, played: Round) -> dict[str, str]:
        typed = {"ending": str(Ending(played.out, played.seat))}
        if played.last:
            typed[LAST] = str(played.last)
        for side, entry in enumerate(played.hands):
            if side == played.out:
                typed[PARTNER] = entry_text(entry)
            elif len(entry) == 2 and self.sheet.rules.prices_lone_tiles:
                typed[f"hand{side}"], typed[f"hand{side}b"] = map(str, entry)
            else:
                typed[f"hand{side}"] = "+".join(map(str, entry))
        return typed


def _endings(table: Table) -> list[Ending]:
    seats = (0, 1, None) if table.pairs else (None,)
    return [*(Ending(side, seat) for side in range(table.sides) for seat in seats), Ending()]


def _find_ending(text: str | None, table: Table) -> Ending | None:
    return next((ending for ending in _endings(table) if str(ending) == text), None)


def _read_field(data: QueryDict, name: str, *, for_pair: bool = False) -> Entry:
    text = data.get(name, "")
    try:
        if for_pair and text.count("+") == 1:
            return tuple(map(read_hand, text.split("+")))
        return (read_hand(text),)
    except errors.HandError as error:
        raise BadEntry(name, explain_error(error)) from error


def _blames_second_hand(error: errors.RuleError, entry: Entry) -> bool:
    if isinstance(error, errors.RepeatedTile):
        return error.text in map(str, entry[-1].tiles)
    return entry[-1].pips > entry[0].pips
