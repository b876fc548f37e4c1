"""JSON for a page's scripts. Django's `json_script` would spell each Cyrillic letter in six bytes."""

import json
import re

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_ESCAPES = {"<": r"\u003c", r"\"": r"\u0022"}


@register.filter
def json_data(value: object, element_id: str) -> SafeString:
    return data_element(json.dumps(value, ensure_ascii=False, separators=(",", ":")), "id", element_id)


def data_element(text: str, attribute: str, name: str) -> SafeString:
    """Nothing in the JSON's strings can pass for markup."""
    inert = re.sub(r"<|\\.", lambda found: _ESCAPES.get(found[0], found[0]), text)
    return format_html(
        '<script type="application/json" {}="{}">{}</script>', attribute, name, mark_safe(inert)
    )
