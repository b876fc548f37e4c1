import re

import pytest
from django.utils import translation

from tests import cast
from tools.messages import CATALOGS, ROOT, read_catalog, source_messages

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("path", CATALOGS, ids=lambda path: path.parts[-3])
def test_every_string_is_translated_with_its_placeholders(path):
    catalog, wanted = read_catalog(path), source_messages()
    assert len(wanted) == len(catalog) > 300, "run `make messages`"
    for message in filter(lambda each: each.id, wanted):
        translated = catalog.get(message.id, message.context)
        assert translated, message.id
        assert not translated.fuzzy, message.id
        for text in forms(translated.string):
            assert text, message.id
            assert sorted(PLACEHOLDER.findall(text)) == sorted(PLACEHOLDER.findall(forms(message.id)[0]))
            # Templates put translations into attributes unescaped.
            assert not re.search(r"[\"'<>]", text), text


def test_the_sheet_is_never_called_by_the_word_for_a_record():
    for message in read_catalog(ROOT / "scoring/locale/uk/LC_MESSAGES/django.po"):
        if "the sheet" in forms(message.id)[0].lower():
            assert "аркуш" in forms(message.string)[0].lower(), message.id


def test_no_template_holds_unmarked_words():
    markup = re.compile(
        r"{% block (?:body_class|back).*?endblock %}|{% blocktranslate.*?endblocktranslate %}|"
        r"{%.*?%}|{{.*?}}|{#.*?#}|<[^>]*>|&\w+;",
        re.DOTALL,
    )
    attributes_only = {ROOT / "templates/_in_place.html"}
    for path in set(ROOT.glob("templates/**/*.html")) - attributes_only:
        text = re.sub(r"{%.*?%}", lambda tag: tag[0].replace(">", ""), path.read_text(encoding="utf-8"))
        words = set(re.findall(r"[^\W\d_]{2,}", markup.sub(" ", text)))
        assert not words, path


@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "1 партія"), (3, "3 партії"), (11, "11 партій"), (21, "21 партія")],
)
def test_ukrainian_has_three_plurals(count, words):
    with translation.override("uk"):
        assert translation.ngettext("%d party", "%d parties", count) % count == words


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("", "uk"), ("de", "uk"), ("en-GB,uk;q=0.5", "en"), ("ru-RU,ru;q=0.9,en;q=0.8", "uk")],
)
def test_the_browser_chooses_the_language(db, accepted, language):
    assert f'<html lang="{language}">' in cast.visitor().get("/", headers={"Accept-Language": accepted}).text


def test_the_language_can_be_switched(db):
    client = cast.visitor()
    assert client.post("/language/", {"language": "uk", "next": "//elsewhere.example/"}).url == "/"
    assert "Хто грає?" in client.get("/").text
