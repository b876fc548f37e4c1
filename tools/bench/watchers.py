"""Thousands of open pages without a browser. They run in a process of their own."""

import asyncio
import gc
import gzip
import json
import re
import sys
import time
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from kozel_scores.serving.connections import claim_connections
from tools.client import rounds_on

OPENING_SECONDS = 5
_HOLD_SECONDS = 25
_LENGTH = re.compile(rb"(?i)content-length: (\d+)")
_HEADERS = (
    "Host: localhost\r\nConnection: keep-alive\r\n{asking_as}\r\n"
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/80.0 Mobile Safari/537.36\r\n"
    "Referer: http://localhost{party}\r\nAccept-Encoding: gzip, deflate\r\n"
    "Accept-Language: {language}\r\nCookie: {cookie}\r\n"
)
# A scorer's app asks for the facts, and htmx for a watcher's board.
_ASKING_AS = {"facts": "Accept: application/json", "live": "HX-Request: true\r\nAccept: */*"}
_SEEN = re.compile(b'data-seen="([^"]*)"')
_LANGUAGES = ["uk-UA,uk;q=0.9", "uk,en;q=0.8", "ru-RU,ru;q=0.9", "en-GB,en;q=0.9"]


@dataclass
class Watcher:
    party: str
    sightings: list[tuple[int, float]] = field(default_factory=list)  # How many rounds it showed, and when.
    polls: int = 0
    errors: int = 0


def watch_all(
    ports: list[int], parties: list[str], scorers_cookie: str, count: int, end: float, *, holds: bool
) -> list[Watcher]:
    """A quarter of the phones may keep score, and they ask in four ways for two languages."""
    claim_connections()
    gc.disable()  # Its pauses would be counted as the server's.
    random = Random(0)
    watchers = [Watcher(parties[number % len(parties)]) for number in range(count)]

    async def one(watcher: Watcher) -> None:
        part, cookie = (
            ("facts", scorers_cookie) if random.random() < 0.25 else ("live", f"csrftoken={'t' * 32}")
        )
        language = random.choice(_LANGUAGES)
        headers = _HEADERS.format(
            asking_as=_ASKING_AS[part], party=watcher.party, language=language, cookie=cookie
        )
        await asyncio.sleep(random.random() * OPENING_SECONDS)
        try:
            await _watch(watcher, random.choice(ports), part, headers, holds)
        except (OSError, EOFError) as error:
            print(f"A watcher failed: {error!r}", file=sys.stderr)
            watcher.errors += 1

    async def everyone() -> None:
        await asyncio.wait([asyncio.create_task(one(each)) for each in watchers], timeout=end - time.time())

    asyncio.run(everyone())
    return watchers


async def _watch(watcher: Watcher, port: int, part: str, headers: str, holds: bool) -> None:
    """Asks as the page does, once a second at most. Without `holds` it is answered at once, as under WSGI."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    seen, wait = "", f"&wait={_HOLD_SECONDS}" if holds else ""
    try:
        while True:
            asked = time.time()
            writer.write(f"GET {watcher.party}{part}/?seen={seen}{wait} HTTP/1.1\r\n{headers}\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(_LENGTH.findall(head)[0]))
            watcher.polls += 1
            if not head.startswith(b"HTTP/1.1 200"):
                watcher.errors += 1
            elif body:
                seen, rounds = _read(body)
                watcher.sightings.append((rounds, time.time()))
            await asyncio.sleep(asked + 1 - time.time())
    finally:
        writer.close()


@lru_cache(maxsize=256)
def _read(body: bytes) -> tuple[str, int]:
    """What the page has then seen, and how many rounds it shows."""
    text = gzip.decompress(body)
    if board := _SEEN.search(text):
        return board[1].decode(), text.count(b'<details class="round')
    facts = json.loads(text)
    return facts["seen"], len(rounds_on(facts))
