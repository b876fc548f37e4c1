from django import template
from django.utils.safestring import SafeString

from scoring.core.wording.phone_catalog import catalog_json
from scoring.templatetags.json_data import data_element

register = template.Library()


@register.simple_tag
def phone_catalog(entry: str) -> SafeString:
    """The texts of the bundle that is built from this script."""
    return data_element(catalog_json(entry), "id", "catalog")
