from django import template
from django.utils.safestring import SafeString, mark_safe

from scoring.templatetags.modules import imports_of
from scoring.wording.phone_catalog import catalog_json

register = template.Library()


@register.simple_tag
def phone_catalog(script: str = "") -> SafeString:
    """The texts of this script and its imports, or else of every script."""
    scripts = (script, *imports_of(script)) if script else ()
    # Django's `json_script` would spell each Cyrillic letter in six bytes.
    # Only a "<" can end a script element or open a comment in it.
    escaped = catalog_json(scripts).replace("<", "\\u003c")
    return mark_safe(f'<script type="application/json" id="catalog">{escaped}</script>')
