import re

import pytest
from django.template import Context, Template


@pytest.fixture
def write(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    settings.DEBUG = True

    def write(name, source=""):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)

    return write


def tags(name):
    return Template("{% load modules %}{% module_script name %}").render(Context({"name": name}))


def preloaded(name):
    return re.findall(r'href="/static/([^"]+)"', tags(name))


def test_imports_are_preloaded_before_the_script(write):
    write("page.js", 'import { a } from "./a.js";\n')
    write("a.js")
    assert tags("page.js").splitlines() == [
        '<link rel="modulepreload" href="/static/a.js">',
        '<script type="module" src="/static/page.js"></script>',
    ]


def test_imports_of_imports_are_preloaded_once(write):
    write("party/page.js", 'import "./board.js";\nimport "../rules/step.js";\n')
    write("party/board.js", 'import "../rules/step.js";\n')
    write("rules/step.js", 'import "./tiles.js";\n')
    write("rules/tiles.js")
    assert preloaded("party/page.js") == ["party/board.js", "rules/step.js", "rules/tiles.js"]


@pytest.mark.parametrize(
    "source",
    [
        'import {\n  a, // Why.\n  from as $b,\n} from "./a.js";',
        'import a, { b } from "./a.js";',
        'import * as a from "./a.js";',
        '/** What it is for. */\nexport { a } from "./a.js";',
        'export * from "./a.js";',
    ],
)
def test_each_kind_of_static_import_is_preloaded(write, source):
    write("page.js", source)
    write("a.js")
    assert preloaded("page.js") == ["a.js"]


@pytest.mark.parametrize(
    "source",
    [
        'import("./a.js");',
        '/** @import { A } from "./a.js" */',
        '/*\nimport "./a.js";\n*/',
        'export const from = "./a.js";',
    ],
)
def test_nothing_else_is_preloaded(write, source):
    write("page.js", source)
    write("a.js")
    assert preloaded("page.js") == []


@pytest.mark.parametrize(("debug", "expected"), [(True, ["a.js"]), (False, [])])
def test_an_edit_shows_only_in_development(write, settings, debug, expected):
    settings.DEBUG = debug
    write("edited.js")
    write("a.js")
    tags("edited.js")
    write("edited.js", 'import "./a.js";')
    assert preloaded("edited.js") == expected


def test_a_missing_module_is_named(write):
    write("page.js", 'import "./gone.js";')
    with pytest.raises(ValueError, match=r"gone\.js is not among"):
        tags("page.js")
