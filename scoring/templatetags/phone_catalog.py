from django import template
from django.utils.safestring import SafeString

from scoring.core.wording.phone_catalog import catalog_json
from scoring.templatetags.json_data import data_element
from scoring.templatetags.modules import imports_of

register = template.Library()


@register.simple_tag
def phone_catalog(*scripts: str) -> SafeString:
    """The texts of these scripts and their imports, or else of every script."""
    modules = dict.fromkeys(module for script in scripts for module in (script, *imports_of(script)))
    return data_element(catalog_json(tuple(modules)), "id", "catalog")
