"""What a form showed when it was opened, held against what was typed and what is stored now."""

import hashlib
import json
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal

Values = Mapping[str, Any]

_WRITTEN = re.compile(r"[0-9a-f]{32}(\.[a-z0-9_]{1,32}-[0-9a-f]{12}){0,32}")


class IncompleteForm(Refusal):
    """A post lacks a hidden field that its page has, or the field is spoilt."""

    def __init__(self) -> None:
        super().__init__(_("The page was out of date, or the form arrived incomplete. Try again."))


@dataclass(frozen=True)
class Edit:
    """A sent form, laid over what is stored."""

    stored: Values
    values: dict[str, Any]  # As typed, but as stored in the fields that are kept.
    kept: list[str] = field(default_factory=list)  # Untouched in the form, and changed meanwhile.
    clashes: list[str] = field(default_factory=list)  # Changed in the form, and otherwise meanwhile.


@dataclass(frozen=True)
class Seen:
    """It travels in a hidden field. The id is random and known only to one copy of the page."""

    form_id: str
    marks: dict[str, str]  # By field, a hash of its value.

    @classmethod
    def of(cls, shown: Values) -> Self:
        return cls(secrets.token_hex(16), {}).showing(shown)

    @classmethod
    def read(cls, text: str) -> Self:
        if not _WRITTEN.fullmatch(text):
            raise IncompleteForm
        form_id, *marks = text.split(".")
        return cls(form_id, dict(mark.split("-") for mark in marks))

    def __str__(self) -> str:
        return ".".join([self.form_id, *(f"{key}-{mark}" for key, mark in self.marks.items())])

    @property
    def form_digest(self) -> str:
        """What the server keeps in place of the id."""
        return hashlib.sha256(self.form_id.encode()).hexdigest()

    def showing(self, values: Values) -> Self:
        return type(self)(self.form_id, {key: self._mark(value) for key, value in values.items()})

    def showed(self, key: str, value: object) -> bool:
        return self.marks.get(key) == self._mark(value)

    def compare(self, typed: Values, stored: Values, saved: "Seen | None" = None) -> Edit:
        """`saved` is what this copy of the form saved before, as when it is reached again with Back."""
        edit, last = Edit(stored, dict(typed)), saved or self
        for key, value in typed.items():
            if value == stored[key]:
                continue
            if last.showed(key, value):
                edit.values[key] = stored[key]
                edit.kept.append(key)
            # A field that is back at its first value may have been reset by the browser, and not by hand.
            elif self.showed(key, value) or not last.showed(key, stored[key]):
                edit.clashes.append(key)
        return edit

    def _mark(self, value: object) -> str:
        return hashlib.sha256(json.dumps([self.form_id, value], default=str).encode()).hexdigest()[:12]
