import json
import re

import pytest
from django.template import Context, Template
from django.utils import translation

from tools.bundles.files import source_scripts
from tools.bundles.messages import Message, messages_in, messages_of_scripts
from tools.messages import source_messages
from tools.server import ROOT

CALL = r"(?<![\w$])(?:_|ngettext|pgettext)\("
ENTRY = "js/only.js"
SCRIPT = """
    _("Fish");
    _("Not in the catalog");
    pgettext("how many times", "Goats");
    ngettext("%d party", "%d parties", points);
"""


def printed(language, entry=ENTRY):
    with translation.override(language):
        return Template("{% load phone_catalog %}{% phone_catalog entry %}").render(Context({"entry": entry}))


def catalog(language, entry=ENTRY):
    markup = printed(language, entry)
    element = re.fullmatch('<script type="application/json" id="catalog">(.*)</script>', markup)
    return json.loads(element[1])


@pytest.fixture
def build(tmp_path, settings):
    """Lists the messages of the only script there is. They are read afresh for every page."""
    settings.DEBUG = True
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "bundles").mkdir()

    def list_messages(script):
        (tmp_path / "bundles/messages.json").write_text(json.dumps({ENTRY: messages_in(script)}))

    return list_messages


@pytest.fixture
def script(build):
    build(SCRIPT)


@pytest.mark.parametrize("path", source_scripts(ROOT), ids=lambda path: f"{path.parent.name}/{path.name}")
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


def test_a_new_build_is_read_only_in_development(script, build, settings):
    settings.DEBUG = False
    first = catalog("uk")
    build('_("Went out.");')
    assert catalog("uk") == first
    settings.DEBUG = True
    assert list(catalog("uk")["texts"]) == ["Went out."]


def test_a_bundle_has_the_messages_of_all_that_it_imports_and_no_others(tmp_path):
    imports = {"js/page.js": ["js/near.js"], "js/near.js": ["js/far.js"], "js/far.js": [], "js/other.js": []}
    (tmp_path / "js").mkdir()
    for name in imports:
        (tmp_path / name).write_text(f'_("{name}"); _("Fish");')
    metafile = {
        "inputs": {name: {"imports": [{"path": each} for each in paths]} for name, paths in imports.items()},
        "outputs": {"page.js": {"entryPoint": "js/page.js"}, "chunk.js": {}},
    }
    texts = ["js/page.js", "Fish", "js/near.js", "js/far.js"]
    assert messages_of_scripts(tmp_path, metafile) == {"js/page.js": list(map(Message, texts))}


def test_messages_of_scripts_reach_the_translators():
    assert "Another phone: %s" in source_messages()
