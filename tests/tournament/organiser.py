"""A tournament run through its addresses."""

from scoring.models import Party, Tournament
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import card
from scoring.tournament.views.organiser import draw_mark
from scoring.tournament.views.table_rows import final_rows
from tests import cast
from tests.fresh_forms import new_seen


class Organiser:
    def __init__(self, league, format, line, **settings):
        self.league, self.client = league, cast.visitor(league, cast.Role.OWNER)
        self.tournament = cast.tournament(league, format, line, **settings)
        self.home = self.tournament.get_absolute_url()

    @property
    def shown(self):
        return ShownTournament(Tournament.objects.get(pk=self.tournament.pk))

    @property
    def mark(self):
        return draw_mark(self.shown.plan)

    def id_of(self, name):
        return self.league.players.get(name=name).pk

    def key(self, stage=0, position=0):
        return cast.fixture_keys(self.tournament, stage)[position]

    def post(self, path, **fields):
        return self.client.post(self.home + path, {"seen": new_seen()} | fields, follow=True)

    def decide(self, action, **fields):
        return self.post(f"decide/{action}/", **fields)

    def take_back(self, page):
        """Taps Take back on the page's message."""
        [undo] = [message.extra_tags for message in page.context["messages"]]
        return self.client.post(undo, follow=True)

    def start(self, stage=0, position=0, client=None):
        answer = (client or self.client).post(f"{self.home}fixtures/{self.key(stage, position)}/start/")
        return Party.objects.get(uid=answer.url.split("/")[-2])

    def paper(self, stage=0, position=0, records=(50, 101), ended=0):
        fields = {"ended": ended, "record0": records[0], "record1": records[1]}
        return self.post(f"fixtures/{self.key(stage, position)}/paper/", **fields)

    def paper_goat(self, goat, ended=0, **fields):
        return self.post(f"fixtures/{self.key()}/paper/", goat=goat, ended=ended, **fields)

    def table(self):
        """Such as `A 1 of 1`, by place."""
        return [f"{row.label} {row.wins}" for row in final_rows(self.shown)]

    def sides(self, stage):
        shown = self.shown
        return [[side.label for side in card(shown, spot).sides] for spot in shown.spots_in(stage)]
