from django import template
from django.utils.safestring import SafeString

from scoring.templatetags.json_data import data_element
from scoring.templatetags.modules import imports_of
from scoring.wording.phone_catalog import catalog_json

register = template.Library()


@register.simple_tag
def phone_catalog(script: str = "") -> SafeString:
    """The texts of this script and its imports, or else of every script."""
    scripts = (script, *imports_of(script)) if script else ()
    return data_element(catalog_json(scripts), "id", "catalog")
