from django import template
from django.utils.safestring import SafeString, mark_safe

from scoring.wording.phone_catalog import catalog_json

register = template.Library()


@register.simple_tag
def phone_catalog() -> SafeString:
    """Django's `json_script` would spell each Cyrillic letter in six bytes."""
    # Only a "<" can end a script element or open a comment in it.
    escaped = catalog_json().replace("<", "\\u003c")
    return mark_safe(f'<script type="application/json" id="catalog">{escaped}</script>')
