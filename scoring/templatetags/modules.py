"""Names all of a script's imports in the page, so that they load in one round trip."""

from functools import cache

from django import template
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.hosting.joined_scripts import JOINED, modules_apart
from scoring.hosting.module_imports import source_of, with_imports

register = template.Library()


@register.simple_tag
def module_script(name: str) -> SafeString:
    if name not in JOINED or settings.DEBUG or not getattr(staticfiles_storage, "joins_scripts", False):
        return _script(name, imports_of(name))
    if name == JOINED[0]:
        return _script(name, [module for module in imports_of(name) if module in _modules_apart()])
    # On a page of another build, this script would import the first and so start the page a second time.
    # It is therefore inert until party/later.js has seen that the page runs the one that it needs.
    return format_html(
        '<script type="module" data-src="{}" data-needs="{}"></script>', static(name), static(JOINED[0])
    )


def imports_of(name: str) -> list[str]:
    """The nearest come first."""
    return (_imports.__wrapped__ if settings.DEBUG else _imports)(name)


def _script(name: str, preloaded: list[str]) -> SafeString:
    addresses = ([static(module)] for module in preloaded)
    links = format_html_join("", '<link rel="modulepreload" href="{}">\n', addresses)
    return format_html('{}<script type="module" src="{}"></script>', links, static(name))


@cache
def _imports(name: str) -> list[str]:
    return with_imports([name], source_of)[1:]


@cache
def _modules_apart() -> list[str]:
    return modules_apart(source_of)
