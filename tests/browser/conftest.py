from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.cast import database_under_test
from tests.prepared import prepared
from tools.phone import HOST, PATIENCE_MS, SCREEN, Phone, find_chromium, find_headless_shell, launch_options
from tools.server import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        pytest.skip("skipped the browser tests: Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)  # These tests are about what happens, not how soon.
    options = launch_options(find_headless_shell())
    # A page is gone before optimising its scripts, and axe's above all, has paid off.
    options["args"].append("--js-flags=--no-maglev --no-turbofan")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture
def whole_chromium(chromium):
    """For a test of what the headless shell lacks, such as installing. The test's phones open in it."""
    with chromium.browser_type.launch(**launch_options()) as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A test that stops it must start it again."""
    settings = {"DJANGO_SETTINGS_MODULE": "tests.browser.settings"} | database_under_test()
    with Server(prepared(tmp_path_factory.mktemp("server")), settings=settings) as running:
        yield running


@pytest.fixture
def new_phone(request, chromium, server):
    """Makes phones, each with its own cookies. None may log an error, unless the test forgives it."""
    needs_whole = "whole_chromium" in request.fixturenames
    browser = request.getfixturevalue("whole_chromium") if needs_whole else chromium
    phones = []

    def make(host=HOST, **options):
        phones.append(Phone(browser.new_context(**(SCREEN | options)), f"http://{host}:{server.port}"))
        return phones[-1]

    yield make
    errors = [
        error
        for phone in phones
        for error in phone.errors
        if not any(sign in error for sign in phone.forgiven)
    ]
    for phone in phones:
        phone.context.close()
    assert errors == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def two_phones(new_phone):
    """Two scorers at one new party."""
    first, second = new_phone(), new_phone()
    first.start_party()
    second.context.add_cookies(first.context.cookies())
    second.open(first.page.url)
    second.wait_until_ready()
    for each in (first, second):
        each.forgive("409")
    return first, second
