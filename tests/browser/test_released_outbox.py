import shutil

from playwright.sync_api import expect

from tests.browser.at_the_table import facts_on_the_server
from tests.prepared import collected
from tests.test_released import assert_holds, each_release, load
from tools.phone import HOST
from tools.server import Server


@each_release
def test_rounds_left_waiting_by_a_release_arrive(phone, release, tmp_path):
    expected = load(release, "expected.json")
    shutil.copy(release / "kozel.sqlite3", tmp_path)
    with Server(collected(tmp_path)) as server:
        phone.address = f"http://{HOST}:{server.port}"
        phone.open(expected["links"]["score"])
        phone.page.evaluate(
            "(stored) => void Object.assign(localStorage, stored)", load(release, "local-storage.json")
        )
        phone.forgive("404")  # The party itself may be waiting.
        phone.open(expected["waiting_in"])
        phone.expect_records(*expected["records_once_sent"])
        phone.expect_all_sent()
        assert facts_on_the_server(phone)["written"] == expected["records_once_sent"]
        facts, held = facts_on_the_server(phone), expected.get("facts_once_sent", {})
        # An early finish was told as a result.
        assert_holds(facts | {"result": facts["written"]} if facts["finished"] else facts, held)
        if "text" in expected:
            expect(phone.page.locator("html")).to_have_attribute("data-text", expected["text"])
        if "pad" in expected:
            phone.type_round(facts["seats"][0][0]["name"])
            expect(phone.page.locator(f'[data-pad="{expected["pad"]}"]').first).to_be_visible()
        for address, records in expected.get("parties_once_sent", {}).items():
            phone.open(address)
            assert facts_on_the_server(phone)["written"] == records
        for address, corrected in expected.get("corrected_once_sent", {}).items():
            phone.open(address)
            assert_holds(facts_on_the_server(phone), corrected)
        phone.page.close()
