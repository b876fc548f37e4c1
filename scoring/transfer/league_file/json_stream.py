"""Reads a league file's JSON a party at a time, so that no file can fill the memory."""

import io
import json
from collections import deque
from collections.abc import Container, Iterator
from itertools import chain
from typing import IO, Any

import ijson
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.heavy_work import report_progress
from scoring.core.wording.errors import quoted
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.source import as_text

_DEEPEST = 20
_MOST_VALUES = 200_000  # In one party or one top-level key: many times what 500 rounds need.
_MOST_LETTERS = 2_000_000  # Of the texts in one, likewise.
_CHUNK = 64 * 1024
_SMALL_FILE = 2 * limits.MEGABYTE

Events = Iterator[tuple[str, Any]]


def members(stream: IO[bytes], *, streamed: Container[str]) -> Iterator[tuple[str, object]]:
    """The top object's keys and values. A list under a key in `streamed` comes as an iterator."""
    _check_syntax(stream)
    stage, size = _("Reading the file"), stream.seek(0, io.SEEK_END)

    def item(first: tuple[str, Any]) -> object:
        report_progress(stage, stream.tell(), size)
        return _Builder(events).build(first)

    with as_text(stream) as text:
        events = _events(text)
        if next(events)[0] != "start_map":
            raise BadFile(_("This JSON is not a league file: it is nested wrongly, and must be one object."))
        top = _Builder(events)
        for key in map(top.held, _keys(events)):
            event = next(events)
            if key in streamed and event[0] == "start_array":
                items = map(item, _until(events, "end_array"))
                yield key, items
                deque(items, maxlen=0)
            else:
                yield key, _Builder(events).build(event)


class _Builder:
    def __init__(self, events: Events) -> None:
        self.events = events
        self.values = self.letters = 0

    def build(self, event: tuple[str, Any], depth: int = 0) -> object:
        self.values += 1
        if depth > _DEEPEST:
            raise BadFile(_("This JSON is nested too deeply to be a league file."))
        if self.values > _MOST_VALUES:
            raise _too_large()
        if event[0] == "start_array":
            return [self.build(item, depth + 1) for item in _until(self.events, "end_array")]
        if event[0] == "start_map":
            return {self.held(key): self.build(next(self.events), depth + 1) for key in _keys(self.events)}
        return self.held(event[1]) if event[0] == "string" else event[1]

    def held(self, text: str) -> str:
        self.letters += len(text)
        if self.letters > _MOST_LETTERS:
            raise _too_large()
        return text


def _events(text: IO[str]) -> Events:
    return chain.from_iterable(_batches(text))


def _batches(text: IO[str]) -> Iterator[list[tuple[str, Any]]]:
    """The parser holds a string or a number until it ends, so one that goes on and on is stopped."""
    batch = ijson.sendable_list()
    parser = ijson.basic_parse_coro(batch, use_float=True)
    unfinished = 0
    while chunk := text.read(_CHUNK):
        parser.send(chunk.encode())
        unfinished = 0 if batch else unfinished + len(chunk)
        if unfinished > _MOST_LETTERS:
            raise _too_large()
        yield batch
        batch.clear()
    parser.close()
    yield batch


def _too_large() -> BadFile:
    return BadFile(_("One entry in this JSON is too large to be part of a league file."))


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
