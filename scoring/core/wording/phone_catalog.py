"""The part of the translation catalog that scripts ask for. static/js/wording/catalog.js reads it."""

import io
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils import translation

SCRIPTS = Path(__file__).parents[2] / "static" / "js"
_KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "pgettext")}
# Plural rules go by the last two digits, so these counts take every form that a score can.
_COUNTS = range(200)


class Message(NamedTuple):
    id: str | tuple[str, ...]  # A plural has two.
    context: str | None = None


def messages_in(script: str) -> list[Message]:
    """One for each call, in order."""
    calls = extract(
        "javascript",
        io.BytesIO(script.encode()),
        _KEYWORDS,
        options={"parse_template_string": True, "jsx": False},
    )
    return [Message(text, context) for _line, text, _comments, context in calls]


def script_messages(names: tuple[str, ...] = ()) -> list[Message]:
    """Of the scripts with these names among the static files, or else of all."""
    paths = [SCRIPTS.parent / name for name in names] or sorted(SCRIPTS.rglob("*.js"))
    scripts = (path.read_text(encoding="utf-8") for path in paths)
    return list(dict.fromkeys(message for script in scripts for message in messages_in(script)))


def catalog_json(scripts: tuple[str, ...] = ()) -> str:
    """For the active language."""
    language = translation.get_language() or settings.LANGUAGE_CODE
    return _written_catalog(language, scripts) if settings.DEBUG else _cached_catalog(language, scripts)


def _written_catalog(language: str, scripts: tuple[str, ...]) -> str:
    """What reads the same as its id is left out, since the script falls back to the id."""
    texts, plurals = {}, {}
    counts = _count_for_each_form(language)
    for id_, context in script_messages(scripts):
        if isinstance(id_, str):
            text = translation.pgettext(context, id_) if context else translation.gettext(id_)
            if text != id_:
                texts[f"{context}\x04{id_}" if context else id_] = text
            continue
        one, many = id_
        if any(translation.ngettext(one, many, count) != (one if count == 1 else many) for count in _COUNTS):
            plurals[one] = {form: translation.ngettext(one, many, count) for form, count in counts.items()}
    catalog = {"language": language, "texts": texts, "plurals": plurals}
    return json.dumps(catalog, ensure_ascii=False, separators=(",", ":"))


_cached_catalog = cache(_written_catalog)


def _count_for_each_form(language: str) -> dict[str, int]:
    """Forms go by the names that the browser's `Intl.PluralRules` gives them: one, few, many and so on."""
    form_of = Locale.parse(translation.to_locale(language)).plural_form
    return {form_of(count): count for count in _COUNTS}
