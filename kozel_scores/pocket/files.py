"""The pocket edition's files, made of the party page's own templates, scripts, styles and catalog."""

import hashlib
import json
import re
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from scoring.party.forms.new_party import NewPartyForm, PartyKind
from scoring.rules.settings import Rules
from scoring.site.offline import FELT, describe_app
from scoring.templatetags.stencils import stencil_script

GENERATOR = "kozel pocket"
PAGE, WORKER = "index.html", "service-worker.js"
BUILD_FOLDER = re.compile(r"app-[0-9a-f]{10}")

_ICONS = ("icon.svg", "icon-192.png", "icon-512.png")


def pocket_files() -> dict[str, bytes]:
    """By their paths, in an order that is safe to publish: what names a file comes after it.

    Scripts and styles are in a folder named after the build, so a page never mixes two builds.
    """
    build = {
        "pocket.js": _static("bundles/js/pocket/all.js"),
        "pocket.css": _static("bundles/css/pocket/all.css"),
    }
    beside = {icon: _static(f"img/{icon}") for icon in _ICONS} | _manifests()
    worker = _static(f"bundles/js/pocket/{WORKER}").decode()

    content = repr((build, beside, worker, _page("")))
    folder = f"app-{hashlib.sha256(content.encode()).hexdigest()[:10]}"
    files = {f"{folder}/{name}": bundle for name, bundle in build.items()} | beside
    # The phone itself keeps the icons of an installed app.
    kept = {"folder": folder, "files": [name for name in files if not name.endswith(".png")]}
    return files | {
        PAGE: _page(folder).encode(),
        WORKER: f"self.build={json.dumps(kept, separators=(',', ':'))};\n{worker}".encode(),
    }


def _static(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def _languages() -> list[str]:
    """The usual one comes first."""
    return sorted(dict(settings.LANGUAGES), key=lambda code: code != settings.LANGUAGE_CODE)


def _manifests() -> dict[str, bytes]:
    manifests = {}
    for code in _languages():
        with translation.override(code):
            described = describe_app(str) | {"lang": code, "scope": "./", "start_url": "./"}
        manifests[f"manifest-{code}.json"] = json.dumps(described, ensure_ascii=False).encode()
    return manifests


def _page(folder: str) -> str:
    wanted: list[str] = []
    pages = [_page_in(language, wanted) for language in _languages()]
    context = {
        "folder": folder,
        "pages": pages,
        # A stencil's languages stand side by side, so that gzip sends the markup that they share only once.
        "stencils": [
            _stencil_in(language, name) for name in dict.fromkeys(wanted) for language in _languages()
        ],
        "usual_language": settings.LANGUAGE_CODE,
        "generator": GENERATOR,
        "felt": FELT,
    }
    with translation.override(settings.LANGUAGE_CODE):
        markup = render_to_string("pocket/index.html", context)
    return re.sub(r"[ \n]*\n[ \n]*", "\n", markup)


def _stencil_in(language: str, name: str) -> dict[str, str]:
    with translation.override(language):
        return {"language": language, "script": stencil_script(name)}


def _page_in(language: str, wanted_stencils: list[str]) -> dict[str, str]:
    with translation.override(language):
        context = {
            "in_pocket": True,
            "wanted_stencils": wanted_stencils,
            "opening": {
                "league": "?",
                "leagueName": _("Kozel"),
                "inPocket": True,
                "rules": Rules().to_json(),
            },
            "names": {"players": [], "waited": [], "rules": [], "formerNames": []},
            # The form goes nowhere. A random id would only make two builds differ.
            "form": NewPartyForm(None, PartyKind.NEW, Rules(), {"id": UUID(int=0)}),
            "other_languages": [each for each in settings.LANGUAGES if each[0] != language],
        }
        return {
            "language": language,
            "title": f"{_('New party')} · {_('Kozel Scores')}",
            "body": render_to_string("pocket/body.html", context),
            "if_it_fails": _(
                "Opening… If nothing comes, reload with a signal. The page needs a web address, "
                "JavaScript, and iOS 13.4 or Chrome 80 at the least."
            ),
        }
