"""Hands as the league file and the change log write them."""

import json
from contextlib import suppress

from scoring.rules import errors
from scoring.rules.hands import LAST_TILES, Hand, Tile
from scoring.rules.rounds import Entry


def hands_to_json(hands: tuple[Entry, ...]) -> list[object]:
    return [_entry_to_json(entry) for entry in hands]


def hands_from_json(entries: list[object]) -> tuple[Entry, ...]:
    hands = []
    for side, entry in enumerate(entries):
        try:
            hands.append(_entry_from_json(entry))
        except errors.HandError as error:
            error.side = side
            raise
    return tuple(hands)


def last_from_json(last: object) -> Tile | None:
    """Its halves may be parted as in a hand."""
    if last is None:
        return None
    with suppress(errors.HandError):
        tiles = _hand_from_json(last).tiles
        if len(tiles) == 1 and tiles[0] in LAST_TILES:
            return tiles[0]
    raise errors.BadLastTile


def _entry_to_json(entry: Entry) -> object:
    hands = [str(hand) if hand.tiles else hand.pips for hand in entry]
    return hands if len(hands) > 1 else next(iter(hands), None)


def _entry_from_json(entry: object) -> Entry:
    if entry is None:
        return ()
    if not isinstance(entry, list):
        return (_hand_from_json(entry),)
    if len(entry) < 2:
        # A list means "one for each player", so a short one has lost somebody's hand.
        raise errors.MissingHand
    return tuple(map(_hand_from_json, entry))


def _hand_from_json(hand: object) -> Hand:
    if hand is None:
        raise errors.MissingHand
    if isinstance(hand, float) and hand.is_integer():
        hand = int(hand)
    if isinstance(hand, str) or type(hand) is int:
        return Hand.read(str(hand))
    raise errors.UnreadableHand(text=json.dumps(hand, ensure_ascii=False))
