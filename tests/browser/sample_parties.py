"""A league with a party in every state at every table. It is stored by a process on a server's database."""

import json
from dataclasses import replace
from datetime import timedelta
from random import Random
from uuid import uuid4

from scoring.demo.simulation import play_party
from scoring.models import League, Party
from scoring.party.queries.facts import round_facts
from scoring.party.queue import QueueChange, Way
from scoring.party.services.corrections import correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now, start_party
from scoring.party.services.queues import change_queue
from scoring.party.services.rounds import record_round
from scoring.rules.hands import Hand, Tile
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import PRESETS, Rules
from scoring.rules.step import Score
from tests.browser.twin.questions import SETTING_VALUES
from tests.cast import SURE, sheet
from tests.fresh_forms import play_again, replace_score_link

NAMES = ("<b>Оля</b>", "Tom &amp; Co", '"Ґанна" & %s', "Мар'яна $&")
TABLES = {
    "pairs": (NAMES[:2], NAMES[2:]),
    **{f"{count} alone": tuple((name,) for name in NAMES[-count:]) for count in (2, 3, 4)},
}
ARRIVALS = [QueueChange(add=name) for name in ("<i>Софія</i>", "Тарас", "%s")]
TEXT = '<i>Loser</i> buys "tea" &amp; buns\n</script>  and opens'


def store():
    """Prints what a test needs in order to visit the parties."""
    league = League.objects.create(name='<Yard> & "Co"')
    former_key = league.score_key
    replace_score_link(league)
    evenings = {title: Evening(league, seats, Random(title)) for title, seats in TABLES.items()}
    parties = {
        title: {state: party.get_absolute_url() for state, party in evening.parties()}
        for title, evening in evenings.items()
    }
    keys = {"owner": league.owner_key, "scorer": league.score_key, "watcher": "", "former scorer": former_key}
    print(json.dumps({"slug": league.slug, "keys": keys, "parties": parties}))


class Evening:
    def __init__(self, league, seats, random):
        self.league, self.seats, self.random, self.table = league, seats, random, Table.of(seats)

    def parties(self):
        yield from self._in_play()
        yield from self._ended()
        yield from self._own_game()
        yield from self._followed()
        yield from self._with_a_queue()

    def _in_play(self):
        yield "new", self.start()
        yield "dealt", self.dealt(leaving=1)
        yield "lone tiles", self.start(self.out(0), lone_blank=25, lone_six=50, partner_pips="added")
        yield "eggs", self.start(self.out(5), self.fish(8, 8))
        yield (
            "dropped and replayed",
            self.start(self.out(5), self.fish(8, 8), small_penalty="dropped", fish_tie="redeal"),
        )
        yield "miscounts", self.start(self.fish(100, 1), self.fish(0, 0), limit=1000)
        yield "either side of near", self.start(start=self.score((75, 74)), limit=100)
        yield "from paper", self.start(self.out(20), start=self.score((40, 0), (0, 7), 22))
        yield "only remembered on paper", self.start(start=self.score(remembered=(3, 0)))
        yield "only eggs on paper", self.start(start=self.score(carried=16))
        undone = self.start(self.out(20), self.out(15))
        yield "undone", changed(undone, rounds={str(sheet(undone).last_id): None})

    def _ended(self):
        yield "dealt to the end", self.dealt()
        yield "dry win", self.start(self.out(30), limit=30)
        yield "all goats", self.start(self.fish(20, 20, rest=20), limit=20, fish_tie="both")
        yield "several goats", self.start(result=self.numbers((101, 101), rest=40))
        yield "only a result", self.start(result=self.numbers((20, 120)), day=now().date(), note=TEXT)
        if self.table.sides == 2:
            yield "only a goat", changed(self.start(), goat=0)
            yield "named goat", changed(self.start(self.out(20)), goat=0)
            yield "last tile", self.start(replace(self.out(20), last=Tile(0, 0)), finish_blank="ends")
        yield "fixed", changed(self.start(self.out(20)), result=list(self.numbers((110, 30))))
        yield "finished early", changed(self.start(self.out(20)), result=list(self.numbers((0, 20), rest=20)))
        yield "finished by the records", changed(self.start(self.out(20)), finished=True)
        yield "abandoned", changed(self.start(self.out(20), self.fish(8, 8)), abandoned=True)
        yield "abandoned when over", changed(self.start(self.out(30), limit=30), abandoned=True)
        yield "deleted in play", changed(self.start(self.out(20)), deleted=True)
        yield "deleted when over", changed(self.start(self.out(30), limit=30), deleted=True)
        played_on = self.start(self.out(14), self.out(15), self.fish(4, 9))
        first = str(sheet(played_on).rounds[0].uid)
        changed(played_on, rounds={first: round_facts(self.out(30))}, rules=Rules(limit=30).to_json())
        yield "uncounted rounds", played_on
        settled = self.start(self.out(30), limit=30)
        Party.objects.filter(pk=settled.pk).update(ended=now() - timedelta(days=2))
        yield "settled", settled

    def _own_game(self):
        naval, on_paper = PRESETS["naval"].to_json(), self.score((40, 0), (0, 7))
        yield "wiped", self.start(self.out(30), wiping="on_win", start=on_paper)
        yield (
            "naval",
            self.start(self.out(30), self.fish(8, 8), self.fish(4, 40, rest=9), start=on_paper, **naval),
        )
        yield "points to the end", self.start(self.out(30), limit=30, shown="points", name=NAMES[0])
        yield "nameless", self.start(self.out(30), limit=30, is_nameless=True)
        ended = self.start(self.out(30), limit=30, is_nameless=True)
        yield "nameless rematch", play_again(ended, change_partners=True)
        yield "nameless naval", self.start(self.out(30), is_nameless=True, **naval)

    def _followed(self):
        first = self.start(self.out(30), limit=30)
        yield "with a next party", first
        yield "replaced rematch", changed(play_again(first, change_partners=False), deleted=True)
        second = play_again(first, change_partners=True)
        record_round(second, uuid4(), None, self.out(30))
        yield "played rematch", second
        yield "cancelled rematch", changed(play_again(second, change_partners=False), deleted=True)
        reopened = self.start(self.out(30), limit=30)
        yield "rematch of a reopened party", play_again(reopened, change_partners=False)
        changed(reopened, rules=Rules().to_json())
        yield "empty rematch", play_again(self.start(self.out(30), limit=30), change_partners=False)

    def _with_a_queue(self):
        everyone, leaver = QueueChange(way=Way.EVERYONE_CHANGES), QueueChange(drop=self.seats[0][0])
        yield "winners stay", queued(self.start(self.out(20)), *ARRIVALS)
        yield "everyone changes", queued(self.start(), *ARRIVALS, everyone)
        yield "only a leaver", queued(self.start(), leaver)
        yield "goat and a queue", queued(self.start(self.out(30), limit=30), *ARRIVALS, leaver)
        yield "abandoned with a queue", changed(queued(self.start(), *ARRIVALS, everyone), abandoned=True)
        yield "deleted with a queue", changed(queued(self.start(), *ARRIVALS), deleted=True)
        passed_on = queued(self.start(self.out(30), limit=30), *ARRIVALS)
        play_again(passed_on, change_partners=False)
        yield "queue passed on", passed_on
        last_night = self.start(self.out(30), limit=30, day=now() - timedelta(days=1))
        yield "last night's queue", queued(last_night, *ARRIVALS)
        # The one who waits has played more than those who sit.
        busy, *others = (f"{name} {self.table.sides} {self.table.pairs}" for name in "ABCDE")
        for _ in range(2):
            start_party(self.league, PartyDraft(((busy,), (NAMES[0],)), Rules(), now(), result=(0, 101)))
        fresh = start_party(self.league, PartyDraft(tuple((name,) for name in others), Rules(), now()))
        yield "the same go on", queued(fresh, QueueChange(add=busy), everyone)

    def start(self, *rounds, day=None, start=None, result=None, note="", is_nameless=False, **settings):
        rules = Rules.from_json(settings)
        draft = PartyDraft(self.seats, rules, day or now(), start=start, result=result, note=note)
        if is_nameless:
            draft = replace(draft, seats=((),) * self.table.sides, nameless_pairs=self.table.pairs)
        party, last = start_party(self.league, draft), None
        for played in rounds:
            last = record_round(party, uuid4(), last, played).last_id
        return party

    def dealt(self, leaving=0):
        """Played with tiles, under random rules."""
        settings = {key: self.random.choice(values) for key, values in SETTING_VALUES.items()}
        settings |= {"limit": self.random.choice([50, 101]), "threshold": 13, "agreed": TEXT}
        rounds = play_party(self.random, Rules.from_json(settings), self.table, [0.5] * self.table.players)
        return self.start(*rounds[: len(rounds) - leaving], **settings)

    def out(self, pips):
        """The first side goes out, and each of the others holds these pips."""
        held = self.fish(0, pips, rest=pips)
        partner = (Hand(4),) if self.table.pairs and not pips else ()
        return replace(held, hands=(partner, *held.hands[1:]), out=0, seat=1 if self.table.pairs else None)

    def fish(self, *pips, rest=2):
        return Round(tuple((Hand(each),) for each in self.numbers(pips, rest)))

    def score(self, written=(0, 0), remembered=(0, 0), carried=0):
        return Score(self.numbers(written), self.numbers(remembered), carried)

    def numbers(self, first_two, rest=0):
        return (*first_two, rest, rest)[: self.table.sides]


def changed(party, **facts):
    correct_party(party, facts, SURE)
    return party


def queued(party, *changes):
    for change in changes:
        change_queue(party, uuid4(), change)
    return party
