"""Lays out the page's languages so that they compress well. static/js/pocket/gathering.js undoes it.

gzip sees only 32 KB back, and a language's page is longer. With each stencil beside its own translation,
the second language costs a third of what it would.
"""

import json
import re
from collections.abc import Iterator

from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from scoring.templatetags.stencils import stencils_element

_STENCILS = re.compile(r'<script type="application/json" class="stencils">(.*?)</script>')
_CATALOG = re.compile(r'<script type="application/json" id="catalog">.*?</script>')


def markup_of(body: str) -> SafeString:
    """Without what `pieces_of` gives."""
    return mark_safe(_CATALOG.sub("", _STENCILS.sub("", body)))


def pieces_of(bodies: dict[str, str]) -> SafeString:
    """The stencils and catalogs of these languages' pages, in turns, each in a `template` of its language."""
    turns = zip(*map(_data_in, bodies.values()), strict=True)
    pieces = (piece for turn in turns for piece in zip(bodies, turn, strict=True))
    return format_html_join("", '<template lang="{}">{}</template>', pieces)


def _data_in(body: str) -> Iterator[SafeString]:
    for trees in _STENCILS.findall(body):
        for name, tree in json.loads(trees).items():
            yield stencils_element({name: tree})
    yield from map(mark_safe, _CATALOG.findall(body))
