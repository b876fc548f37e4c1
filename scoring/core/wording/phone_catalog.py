"""The part of the translation catalog that scripts ask for. static/js/wording/catalog.js reads it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils import translation

# Plural rules go by the last two digits, so these counts take every form that a score can.
_COUNTS = range(200)


def catalog_json(entry: str) -> str:
    """For the active language."""
    language = translation.get_language() or settings.LANGUAGE_CODE
    return _written_catalog(language, entry) if settings.DEBUG else _cached_catalog(language, entry)


def _written_catalog(language: str, entry: str) -> str:
    """What reads the same as its id is left out, since the script falls back to the id."""
    texts, plurals = {}, {}
    counts = _count_for_each_form(language)
    for id_, context in _messages_of(entry):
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


def _messages_of(entry: str) -> list[Any]:
    """As `make bundles` listed them: each is an id, or a plural's two, and a context."""
    return list(json.loads(Path(str(finders.find("bundles/messages.json"))).read_bytes())[entry])


def _count_for_each_form(language: str) -> dict[str, int]:
    """Forms go by the names that the browser's `Intl.PluralRules` gives them: one, few, many and so on."""
    form_of = Locale.parse(translation.to_locale(language)).plural_form
    return {form_of(count): count for count in _COUNTS}
