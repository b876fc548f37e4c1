from random import Random
from uuid import uuid4

from tools.client import Answer, Client, setup_of

NAMES = [f"Гравець {number}" for number in range(1, 41)]
_random = Random(1)


class Table:
    """A party with its scorer."""

    def __init__(self, client: Client, league: str, limit: int = 1000) -> None:
        self.client, self.after, self.rounds = client, "", 0
        self.party = client.start_party(NAMES[:1] + _random.sample(NAMES[1:], 3), league, limit=limit)
        self.setup = setup_of(client.get(f"{self.party}facts/").json)

    def save(self, pips: int | None = None) -> Answer:
        uid = str(uuid4())
        answer = self.client.send_round(
            self.party, uid, self.after, pips or _random.randint(2, 30), _random.randrange(2), self.setup
        )
        if not answer.confirms(uid):
            raise RuntimeError(f"A save was answered with {answer.status}.")
        self.after, self.rounds = uid, self.rounds + 1
        return answer

    def play(self, rounds: int) -> "Table":
        for _ in range(rounds):
            self.save()
        return self
