import json
from html.parser import HTMLParser
from uuid import uuid4

import pytest
from django.template import Context, Template
from django.utils import translation

from scoring.templatetags.json_data import data_element, json_data
from scoring.templatetags.stencils import NotAStencil, stencil_script, tree_of

HOSTILE_TEXTS = [
    "</script><script>alert(1)</script>",
    "</SCRIPT\n>",
    "<!--<script>",
    '" onload="x',
    "&lt; &amp; ]]> -->",
    *("\\", '\\"', "\\<", "\\\\<", "\\u003c"),
    "\x00\r\n\u2028🐐",
]


@pytest.fixture
def write(settings, tmp_path):
    """Writes a template, under a new name unless one is given: compiled stencils are kept by name."""
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [tmp_path, *engine["DIRS"]]}]

    def write(source, name=None):
        name = name or f"{uuid4()}.html"
        (tmp_path / name).write_text(source, encoding="utf-8")
        return name

    write("<i>{{ name }}</i>", "part.html")
    return write


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def data_in(html):
    return json.loads(Page(html).text)


@pytest.mark.parametrize(
    ("source", "tree"),
    [
        ("", []),
        ("<p>100% {a}  b</p>", ["<p>100% {a}  b</p>"]),
        ("<p> \n\n    <b>", ["<p>\n<b>"]),
        ("a{# {{ why }} #}b", ["ab"]),
        ("{{ name }}", [["show", "name"]]),
        ("<b>{{line.end_x}}</b>", ["<b>", ["show", "line.end_x"], "</b>"]),
        ("{% if a %}A{% endif %}", [["if", "a", ["A"], []]]),
        ("{% if a %}A{% else %}B{% endif %}C", [["if", "a", ["A"], ["B"]], "C"]),
        (
            "{% if a %}A{% elif b %}B{% else %}C{% endif %}D",
            [["if", "a", ["A"], [["if", "b", ["B"], ["C"]]]], "D"],
        ),
        (
            "{% if a %}{% if b %}B{% endif %}{% else %}C{% endif %}",
            [["if", "a", [["if", "b", ["B"], []]], ["C"]]],
        ),
        (
            '{% if not a.b and c == "x_y" or not d %}A{% endif %}',
            [["if", 'not a.b and c == "x_y" or not d', ["A"], []]],
        ),
        ("{% for a in b.c %}{{ a }}{% endfor %}", [["for", "a", "b.c", [["show", "a"]], []]]),
        ("{% for a in b %}A{% empty %}B{% endfor %}C", [["for", "a", "b", ["A"], ["B"]], "C"]),
        (
            "{% for a in b %}{% for c in a %}C{% empty %}D{% endfor %}{% endfor %}",
            [["for", "a", "b", [["for", "c", "a", ["C"], ["D"]]], []]],
        ),
        ('<p>{% include "part.html" %}</p>', ["<p><i>", ["show", "name"], "</i></p>"]),
        ("""<b>{{ _("Fish") }}, {{ _('Goat') }}</b>""", ["<b>Fish, Goat</b>"]),
        ("{% url 'join' %}", ["/join/"]),
        ('{% icon "egg" %}', ['<svg class="icon" aria-hidden="true"><use href="#icon-egg"/></svg>']),
        ("a{% csrf_token %}b", ["ab"]),
    ],
)
def test_what_each_construct_compiles_to(write, source, tree):
    assert tree_of(write(source)) == tree


@pytest.mark.parametrize("source", ['{{ _("Fish") }}', '{% translate "Delete" context "a round" %}'])
def test_words_are_translated_as_the_server_translates_them(write, source):
    name = write(source)
    with translation.override("uk"):
        ukrainian = Template(source).render(Context())
        assert data_in(stencil_script(name)) == {name: [ukrainian]}
    assert (
        data_in(stencil_script(name)) == {name: [Template(source).render(Context())]} != {name: [ukrainian]}
    )


@pytest.mark.parametrize(
    "source",
    [
        "{{ name|upper }}",
        '{{ name|default:"x" }}',
        '{{ _("Fish")|add:name }}',
        "{{ names.0 }}",
        "{{ name1 }}",
        "{{ canScore }}",
        "{% with a=b %}{{ a }}{% endwith %}",
        '{% include "part.html" with name=other %}',
        '{% include "part.html" with name="x" %}',
        '{% include "part.html" only %}',
        "{% include 'part.html' %}",
        "{% include name %}",
        '{% extends "part.html" %}',
        "{% if a > b %}{% endif %}",
        "{% if a == b %}{% endif %}",
        "{% if a == 1 %}{% endif %}",
        '{% if a == "" %}{% endif %}',
        '{% if a == "x or y" %}{% endif %}',
        '{% if a != "x" %}{% endif %}',
        "{% if a in b %}{% endif %}",
        "{% if a|length %}{% endif %}",
        "{% if a %}{% elif b|length %}{% endif %}",
        "{% for a, b in c %}{% endfor %}",
        "{% for a in b reversed %}{% endfor %}",
        "{% for a in b %}{{ forloop.counter }}{% endfor %}",
        "{% for a in b %}{% if not forloop.last %},{% endif %}{% endfor %}",
        '{% for a in b %}{% cycle "x" "y" %}{% endfor %}',
        '{% now "Y" %}',
        "{% url 'league' slug %}",
        "{% icon name %}",
        '{% translate "Fish" as word %}',
        "{% blocktranslate %}Fish{% endblocktranslate %}",
        "{% comment %}Why{% endcomment %}",
        "{% autoescape off %}{{ name }}{% endautoescape %}",
    ],
)
def test_what_a_script_cannot_fill_in_is_refused(write, source):
    with pytest.raises(NotAStencil, match="A script cannot fill in"):
        tree_of(write(source))


def test_a_refusal_names_the_tag_even_in_an_included_template(write):
    part = write("{% if a %}{{ name|upper }}{% endif %}")
    with pytest.raises(NotAStencil, match=r"\{\{ name\|upper \}\}"):
        tree_of(write(f'{{% include "{part}" %}}'))


def test_the_tag_prints_each_tree_by_its_name_in_one_inert_element(write):
    name = write("</script>")
    html = Template('{% load stencils %}{% stencils name "part.html" %}').render(Context({"name": name}))
    assert Page(html).elements == [("script", {"type": "application/json", "class": "stencils"})]
    assert data_in(html) == {name: ["</script>"], "part.html": ["<i>", ["show", "name"], "</i>"]}


@pytest.mark.parametrize(("debug", "expected"), [(True, "new"), (False, "old")])
def test_an_edit_shows_only_in_development(write, settings, debug, expected):
    settings.DEBUG = debug
    name = write("old")
    stencil_script(name)
    write("new", name)
    assert data_in(stencil_script(name)) == {name: [expected]}


@pytest.mark.parametrize("text", HOSTILE_TEXTS)
def test_users_text_is_inert_in_a_script_element_and_reads_back(text):
    value = {text: [text]}
    html = Template('{% load json_data %}{{ value|json_data:"facts" }}').render(Context({"value": value}))
    assert Page(html).elements == [("script", {"type": "application/json", "id": "facts"})]
    assert html.count("<") == 2
    assert data_in(html) == value


def test_json_is_compact_and_keeps_its_letters():
    assert Page(json_data({"names": ["Оля", "Ґанна"]}, "facts")).text == '{"names":["Оля","Ґанна"]}'


def test_an_elements_name_cannot_end_its_attribute():
    name = '"><img src=x>'
    elements = Page(data_element("[]", "id", name)).elements
    assert elements == [("script", {"type": "application/json", "id": name})]
