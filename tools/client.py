"""A phone without a browser: plain HTTP to a server on loopback."""

import gzip
import http.client
import json
import re
import time
from dataclasses import dataclass
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

_CSRF_TOKEN = "t" * 32
NO_ANSWER = (OSError, http.client.HTTPException)


@dataclass(frozen=True)
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes  # As transferred.
    seconds: float

    @property
    def text(self) -> str:
        return (
            gzip.decompress(self.body) if self.headers["Content-Encoding"] == "gzip" else self.body
        ).decode()

    @property
    def json(self) -> Any:
        return json.loads(self.text)

    def hidden(self, name: str) -> str:
        """The value of the page's first hidden field of this name."""
        return str(re.findall(f'name="{name}" value="([^"]*)"', self.text)[0])

    def confirms(self, uid: str) -> bool:
        return self.status == 200 and self.json["done"] == uid

    @property
    def size(self) -> int:
        return len(self.body) + len(self.headers.as_bytes()) + len(self.headers) + len("HTTP/1.1 200 OK\r\n")


def league_of(party: str) -> str:
    return party.partition("/p/")[0] + "/"


def id_of(party: str) -> str:
    return party.partition("/p/")[2].rstrip("/")


def setup_of(facts: dict[str, Any]) -> dict[str, Any]:
    """The rules and seats in a party's facts, as an item names them."""
    return {"rules": facts["rules"], "seats": facts["seats"]}


def rounds_on(facts: dict[str, Any]) -> list[str]:
    """The ids of the rounds on the sheet."""
    return [each["id"] for each in facts["rounds"] if not each.get("hidden")]


class Client:
    def __init__(self, port: int, cookies: dict[str, str] | None = None) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies = {"csrftoken": _CSRF_TOKEN} | (cookies or {})
        self.headers = {"Accept-Encoding": "gzip", "Content-Type": "application/x-www-form-urlencoded"}

    def get(self, path: str) -> Answer:
        return self._ask("GET", path, None, {})

    def post(self, path: str, *, as_script: bool = False, **fields: object) -> Answer:
        headers = {"X-CSRFToken": self.cookies["csrftoken"]} | (
            {"Accept": "application/json"} if as_script else {}
        )
        return self._ask("POST", path, urlencode(fields).encode(), headers)

    def submit(self, page: str, action: str = "", **fields: object) -> Answer:
        """Opens the page and sends its form, by default to the page's own address."""
        return self.post(action or page, as_script=False, seen=self.get(page).hidden("seen"), **fields)

    def confirm(self, question: Answer, action: str, **fields: object) -> Answer:
        """Says yes to the page that asks before a big change."""
        return self.post(action, as_script=False, confirmed="yes", asked=question.hidden("asked"), **fields)

    def upload(self, path: str, name: str, content: bytes, **fields: object) -> Answer:
        boundary = uuid4().hex
        parts = [(f'name="{field}"', str(value).encode()) for field, value in fields.items()]
        parts.append((f'name="file"; filename="{name}"', content))
        body = b"".join(
            f"--{boundary}\r\nContent-Disposition: form-data; {label}\r\n\r\n".encode() + value + b"\r\n"
            for label, value in parts
        )
        headers = {
            "X-CSRFToken": self.cookies["csrftoken"],
            "Content-Type": f"multipart/form-data; boundary={boundary}",
        }
        return self._ask("POST", path, body + f"--{boundary}--\r\n".encode(), headers)

    def start_party(self, names: list[str], league: str = "/", **typed: object) -> str:
        """Returns the party's path. It is of two pairs and in a new league, unless these say otherwise."""
        chairs = {f"name{chair}": name for chair, name in enumerate(names, 1)}
        # With `another`, the same four may sit at several tables.
        fields = {"id": uuid4(), "mode": "pairs", "another": "yes"} | chairs | typed
        answer = self.post(f"{league}new/", as_script=False, **fields)
        if answer.status != 302:
            raise RuntimeError(f"Starting a party answered {answer.status}.")
        return answer.headers["Location"]

    def send_item(self, party: str, kind: str, uid: str, **parts: object) -> Answer:
        """Sends one item of the outbox, for the party at this path."""
        now = int(time.time() * 1000)
        item = {"id": uid, "kind": kind, "party": id_of(party), "at": now, **parts}
        return self.post(f"{league_of(party)}outbox/", as_script=True, item=json.dumps(item), now=now)

    def send_round(
        self, party: str, uid: str, after: str | None, pips: int, out: int = 0, under: object = None
    ) -> Answer:
        fields = {"ending": f"out-{out}-0", f"hand{1 - out}": str(pips)}
        return self.send_item(party, "round", uid, after=after or None, fields=fields, under=under)

    def _ask(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Answer:
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        began = time.perf_counter()
        try:
            self.connection.request(method, path, body, self.headers | cookies | headers)
            response = self.connection.getresponse()
            answer = Answer(response.status, response.headers, response.read(), time.perf_counter() - began)
        except NO_ANSWER:
            self.connection.close()
            raise
        for line in answer.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(line).items()}
        return answer
