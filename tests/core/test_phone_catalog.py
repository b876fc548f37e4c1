import json
import re

import pytest
from django.template import Context, Template
from django.utils import translation

from scoring.core.wording import phone_catalog
from scoring.core.wording.phone_catalog import SCRIPTS, Message, messages_in
from tools.messages import source_messages

CALL = r"(?<![\w$])(?:_|ngettext|pgettext)\("
SCRIPT = """
    _("Fish");
    _("Not in the catalog");
    pgettext("how many times", "Goats");
    ngettext("%d party", "%d parties", points);
"""


def printed(language):
    with translation.override(language):
        return Template("{% load phone_catalog %}{% phone_catalog %}").render(Context())


def catalog(language):
    element = re.fullmatch('<script type="application/json" id="catalog">(.*)</script>', printed(language))
    return json.loads(element[1])


@pytest.fixture
def script(tmp_path, monkeypatch, settings):
    """The only script there is, read afresh for every page."""
    settings.DEBUG = True
    monkeypatch.setattr(phone_catalog, "SCRIPTS", tmp_path)
    path = tmp_path / "only.js"
    path.write_text(SCRIPT)
    return path


@pytest.mark.parametrize(
    "path", sorted(SCRIPTS.rglob("*.js")), ids=lambda path: str(path.relative_to(SCRIPTS))
)
def test_the_extractor_finds_every_call_in_a_script(path):
    source = path.read_text(encoding="utf-8")
    calls = len(re.findall(CALL, source))
    assert len(re.findall(CALL + r"""\s*["']""", source)) == calls, "a message must be a plain string"
    assert len(messages_in(source)) == calls, (
        "Babel misses a call that follows a straight quote in a template literal, or in a regular expression "
        "after `return` or `??`. Put the text or the expression in a constant."
    )


@pytest.mark.parametrize(
    "source",
    [
        'board?.show(_("Fish") ?? "");',
        'const label = `${count}: ${format(_("Fish"), { count })}`;',
        'const label = `${count}`; _("Fish");',
        'const quotes = /["\'`]/gu; _("Fish");',
        'const half = pips / 2; _("Fish"); const third = pips / 3;',
        'if (one < other) show(..._("Fish"));',
        '// _("Goat")\n_(\n  "Fish",\n);',
    ],
)
def test_the_extractor_reads_modern_syntax(source):
    assert messages_in(source) == [Message("Fish")]


def test_the_catalog_holds_what_scripts_ask_for_and_no_more(script):
    forms = {"one": "%d партія", "few": "%d партії", "many": "%d партій"}
    assert catalog("uk") == {
        "language": "uk",
        "texts": {"Fish": "Риба", "how many times\x04Goats": "Козлів"},
        "plurals": {"%d party": forms},
    }


def test_english_needs_no_texts(script):
    assert catalog("en") == {"language": "en", "texts": {}, "plurals": {}}


def test_letters_are_not_escaped(script):
    assert '"Fish":"Риба"' in printed("uk")


def test_no_translation_can_end_the_element(script, monkeypatch):
    monkeypatch.setattr(translation, "gettext", lambda text: "</script><!--")
    assert printed("uk").count("<") == 2
    assert catalog("uk")["texts"]["Fish"] == "</script><!--"


def test_an_edited_script_is_read_again_only_in_development(script, settings, monkeypatch):
    with monkeypatch.context() as shipped:
        shipped.setattr(phone_catalog, "SCRIPTS", SCRIPTS)
        settings.DEBUG = False
        first = catalog("uk")
    script.write_text('_("Went out.");')
    assert catalog("uk") == first
    settings.DEBUG = True
    assert list(catalog("uk")["texts"]) == ["Went out."]


def test_messages_of_scripts_reach_the_translators(script):
    assert "Not in the catalog" in source_messages()
