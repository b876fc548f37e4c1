import pytest

from tests import cast


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *(
            (host, 200)
            for host in [
                "localhost:8101",
                "192.168.1.5:8101",
                "10.0.0.2",
                "[fd00::1]:80",
                "dacha.local",
                "kozel.example.org",
            ]
        ),
        *(
            (host, 400)
            for host in ["elsewhere.example", "192.168.1.5.elsewhere.example", "local", "8.8.8.8", "a b"]
        ),
    ],
)
def test_the_host_check(db, settings, host, status):
    settings.PUBLIC_URL = "http://kozel.example.org"
    page = cast.visitor().get("/", headers={"Host": host})
    assert (page.status_code, "KOZEL_URL" in page.text) == (status, status == 400)
