"""Stencils: templates that the phone fills in too, sent as trees that `static/js/stencils.js` walks.

A stencil may use `{{ a.b }}`, `if` with `not`, `and`, `or` and `== "text"`, `for` with `empty`, and a plain
`include`. Translations, and `_CONSTANT_TAGS` whose arguments are all quoted, are rendered here, once.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.template.loader import get_template
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from scoring.templatetags.json_data import data_element

register = template.Library()

Tree = list[str | list[object]]

_TAG = re.compile(r"({{.*?}}|{%.*?%}|{#.*?#})")
_PATH = r"(?!forloop\b)[a-z_]+(?:\.[a-z_]+)*"
_TEST = rf'(?:not )?{_PATH}(?: == "[a-z_]+")?'
_CONDITION = re.compile(rf"(?:el)?if ({_TEST}(?: (?:and|or) {_TEST})*)")
_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_CONSTANT_TAGS = ("csrf_token", "icon", "static", "tile", "translate", "url")
_CONSTANT = re.compile(rf"_\({_QUOTED}\)|(?:{'|'.join(_CONSTANT_TAGS)})(?: (?:context )?{_QUOTED})*")
_CLOSERS = ("elif", "else", "endif", "empty", "endfor")


class NotAStencil(template.TemplateSyntaxError):
    pass


@register.simple_tag(takes_context=True)
def stencils(context: template.Context, *names: str) -> SafeString:
    """A page that places them by itself gives a list, `wanted_stencils`, which only takes their names."""
    if "wanted_stencils" in context:
        context["wanted_stencils"].extend(names)
        return SafeString()
    return stencil_script(*names)


def stencil_script(*names: str) -> SafeString:
    return (_script.__wrapped__ if settings.DEBUG else _script)(names, get_language())


@cache
def _script(names: tuple[str, ...], _language: str | None) -> SafeString:
    trees = {name: tree_of(name) for name in names}
    return data_element(json.dumps(trees, ensure_ascii=False, separators=(",", ":")), "class", "stencils")


def tree_of(name: str) -> Tree:
    source = Path(get_template(name).origin.name).read_text(encoding="utf-8")  # type: ignore[attr-defined]
    return _read_until_closed(iter(_TAG.split(source)))[0]


def _read_until_closed(pieces: Iterator[str]) -> tuple[Tree, str]:
    """Also gives the tag that ended this part, such as `else`."""
    tree: Tree = []
    for piece in pieces:
        inside = piece[2:-2].strip()
        if not _TAG.fullmatch(piece):
            _append(tree, [re.sub(r"\s*\n\s*", "\n", piece)])
        elif piece.startswith("{%") and inside.split()[0] in _CLOSERS:
            return tree, inside
        elif not piece.startswith("{#"):
            _append(tree, _read_tag(piece, inside, pieces))
    return tree, ""


def _read_tag(tag: str, inside: str, pieces: Iterator[str]) -> Tree:
    if tag.startswith("{{") and re.fullmatch(_PATH, inside):
        return [["show", inside]]
    if _CONDITION.fullmatch(inside):
        return [_read_if(inside, pieces)]
    if loop := re.fullmatch(rf"for (\w+) in ({_PATH})", inside):
        body, closer = _read_until_closed(pieces)
        empty = _read_until_closed(pieces)[0] if closer == "empty" else []
        return [["for", loop[1], loop[2], body, empty]]
    if included := re.fullmatch(r'include "([^"]+)"', inside):
        return tree_of(included[1])
    if _CONSTANT.fullmatch(inside):
        return [template.Template(tag).render(template.Context())]
    raise NotAStencil(f"A script cannot fill in {tag}")


def _read_if(opener: str, pieces: Iterator[str]) -> list[object]:
    condition = _CONDITION.fullmatch(opener)
    if not condition:
        raise NotAStencil(f"A script cannot fill in {opener}")
    then, closer = _read_until_closed(pieces)
    otherwise: Tree = []
    if closer.startswith("elif"):
        otherwise = [_read_if(closer, pieces)]
    elif closer == "else":
        otherwise = _read_until_closed(pieces)[0]
    return ["if", condition[1], then, otherwise]


def _append(tree: Tree, nodes: Tree) -> None:
    for node in filter(None, nodes):
        if tree and isinstance(node, str) and isinstance(tree[-1], str):
            tree[-1] += node
        else:
            tree.append(node)
