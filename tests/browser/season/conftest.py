import pytest
from django.template import Context, Template
from django.utils import translation

from tests.browser.sources import load_kit, open_without_server

PARTS = """{% load phone_catalog %}{% include "_drawings.html" %}{% include "season/_parts.html" %}
{% include "party/evening/_parts.html" %}{% phone_catalog "js/pocket/all.js" %}
<script id="opening" type="application/json">{"league": "/l/yard/", "leagueName": "Yard"}</script>
<div id="toasts"></div><div id="panel"></div>"""
MODULES = "party/table season/all season/meetings season/people season/periods season/table season/wording"


@pytest.fixture
def open_season(chromium):
    """Gives a frame with the season's scripts in its `kit`, and no keeper."""
    with chromium.new_page() as page:

        def open_in(language):
            with translation.override(language):
                open_without_server(page, f'<html lang="{language}">{Template(PARTS).render(Context())}')
            load_kit(page, *MODULES.split(), "card/table-picture")
            return page

        yield open_in
