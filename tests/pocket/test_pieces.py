import json
import re

from kozel_scores.pocket.pieces import markup_of, pieces_of
from scoring.templatetags.json_data import data_element


def body(word):
    stencils = data_element(json.dumps({"a.html": [f"<b>{word}</b>"], "b.html": [word]}), "class", "stencils")
    return f"<main>{stencils}{word}</main>{data_element(json.dumps({'texts': word}), 'id', 'catalog')}"


def test_the_markup_is_what_is_left():
    assert markup_of(body("Риба")) == "<main>Риба</main>"


def test_each_stencil_stands_beside_its_translation():
    pieces = pieces_of({"uk": body("Риба"), "en": body("Fish")})
    found = re.findall(r'<template lang="(\w+)"><script [^>]*>([^<]*)</script></template>', pieces)
    assert [(language, json.loads(text)) for language, text in found] == [
        ("uk", {"a.html": ["<b>Риба</b>"]}),
        ("en", {"a.html": ["<b>Fish</b>"]}),
        ("uk", {"b.html": ["Риба"]}),
        ("en", {"b.html": ["Fish"]}),
        ("uk", {"texts": "Риба"}),
        ("en", {"texts": "Fish"}),
    ]
