"""Reads a league file's JSON a party at a time, so that no file can fill the memory."""

import io
import json
from collections import deque
from collections.abc import Iterator
from typing import IO, Any

import ijson
from django.utils.translation import gettext as _

from scoring import limits
from scoring.transfer.faults import BadFile
from scoring.transfer.source import as_text
from scoring.wording.errors import quoted

_DEEPEST = 20
_MOST_VALUES = 200_000  # In one party or one top-level key: many times what 500 rounds need.
_SMALL_FILE = 2 * limits.MEGABYTE

Events = Iterator[tuple[str, Any]]


def members(stream: IO[bytes], *, streamed: str) -> Iterator[tuple[str, object]]:
    """The top object's keys and values. The list under `streamed` comes as an iterator."""
    _check_syntax(stream)
    with as_text(stream) as text:
        events = _events(text)
        if next(events)[0] != "start_map":
            raise BadFile(_("This JSON is not a league file: it is nested wrongly, and must be one object."))
        for key in _keys(events):
            event = next(events)
            if key == streamed and event[0] == "start_array":
                items = (_Builder(events).build(first) for first in _until(events, "end_array"))
                yield key, items
                deque(items, maxlen=0)
            else:
                yield key, _Builder(events).build(event)


class _Utf8:
    def __init__(self, text: IO[str]) -> None:
        self.text = text

    def read(self, size: int) -> bytes:
        return self.text.read(size).encode()


class _Builder:
    def __init__(self, events: Events) -> None:
        self.events = events
        self.values = 0

    def build(self, event: tuple[str, Any], depth: int = 0) -> object:
        self.values += 1
        if depth > _DEEPEST:
            raise BadFile(_("This JSON is nested too deeply to be a league file."))
        if self.values > _MOST_VALUES:
            raise BadFile(_("One entry in this JSON is too large to be part of a league file."))
        if event[0] == "start_array":
            return [self.build(item, depth + 1) for item in _until(self.events, "end_array")]
        if event[0] == "start_map":
            return {key: self.build(next(self.events), depth + 1) for key in _keys(self.events)}
        return event[1]


def _events(text: IO[str]) -> Events:
    events: Events = ijson.basic_parse(_Utf8(text), use_float=True)
    return events


def _until(events: Events, end: str) -> Events:
    while (event := next(events))[0] != end:
        yield event


def _keys(events: Events) -> Iterator[str]:
    seen = set()
    for _event, key in _until(events, "end_map"):
        if key in seen:
            raise BadFile(_("The key %s stands twice in one object.") % quoted(key))
        seen.add(key)
        yield key


def _check_syntax(stream: IO[bytes]) -> None:
    small = stream.seek(0, io.SEEK_END) <= _SMALL_FILE
    with as_text(stream) as text:
        try:
            deque(_events(text), maxlen=0)
        except (ijson.JSONError, OverflowError) as error:
            if "premature" in str(error) or "Incomplete" in str(error):
                raise BadFile(_("The file is cut off: its JSON ends too early.")) from error
            text.seek(0)
            raise BadFile(
                _locate_fault(text.read()) if small else _("The file is not valid JSON.")
            ) from error


def _locate_fault(text: str) -> str:
    """The streaming parser knows no line numbers, and the standard one does."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        return _("The file is not valid JSON: look at line %(line)d, column %(column)d.") % place
    except (RecursionError, ValueError):
        pass
    return _("The file is not valid JSON.")
