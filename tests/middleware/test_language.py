import pytest

from scoring.middleware.language import language_of


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("en-GB,en;q=0.9", "en"),
        ("ru-RU,ru;q=0.9,en-US;q=0.8", "uk"),
        ("uk;q=0.5, EN-us ; q=0.7", "en"),
        ("de-DE,de;q=0.9,en;q=0.8", "en"),
        ("de, *;q=0.5", "uk"),
        ("en;q=nonsense,,;", "uk"),
        ("", "uk"),
    ],
)
def test_the_browsers_best_wish_that_we_speak(rf, accepted, language):
    assert language_of(rf.get("/", headers={"Accept-Language": accepted})) == language
