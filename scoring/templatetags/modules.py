"""Names all of a script's imports in the page, so that they load in one round trip."""

from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.hosting.module_imports import static_imports

register = template.Library()


@register.simple_tag
def module_script(name: str) -> SafeString:
    addresses = ([static(module)] for module in imports_of(name))
    links = format_html_join("", '<link rel="modulepreload" href="{}">\n', addresses)
    return format_html('{}<script type="module" src="{}"></script>', links, static(name))


def imports_of(name: str) -> list[str]:
    return _all_imports(name) if settings.DEBUG else _cached_imports(name)


def _all_imports(name: str) -> list[str]:
    """The nearest come first."""
    modules = [name]
    for module in modules:
        for imported in _direct_imports(module):
            if imported not in modules:
                modules.append(imported)
    return modules[1:]


_cached_imports = cache(_all_imports)


def _direct_imports(name: str) -> list[str]:
    path = finders.find(name)
    if not path:
        raise ValueError(f"The module {name} is not among the static files.")
    return static_imports(name, Path(path).read_text(encoding="utf-8"))
