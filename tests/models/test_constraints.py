import pytest
from django.db import IntegrityError
from django.db.models import F

from scoring.models import Hand, Pair, Party, Player, Round, Side
from tests import cast

pytestmark = pytest.mark.database


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Player, {"key": "a"}),
        (Pair, {"first": F("second")}),
        (Party, {"side_count": 3}),
        (Side, {"position": 0}),
        (Side, {"second": F("first")}),
        (Side, {"pair": None}),
        (Side, {"won": True, "goat": True}),
        (Round, {"position": 0}),
        (Round, {"out": None, "seat": 1}),
        (Hand, {"pips": 169}),
        (Hand, {"side": 4}),
    ],
)
def test_the_database_refuses_the_impossible(party, model, change):
    cast.play(party, "out / 8", "3 / 5")
    with pytest.raises(IntegrityError):
        model.objects.update(**change)
