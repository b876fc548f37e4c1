from django.urls import URLPattern, URLResolver, include, path

from scoring.core.urls import LEAGUE, PARTY
from scoring.party.services.early_ends import EarlyEnd
from scoring.party.views import entry, evening_pages, facts, new_party, outbox, page
from scoring.party.views.corrections import change_log, rounds, whole_party

_of_party = [
    path("", page.show, name="party"),
    path("live/", page.live, name="party_live"),
    path("facts/", facts.show, name="party_facts"),
    path("menu/", page.menu, name="party_menu"),
    path("rules/", page.card, name="rules_card"),
    path("queue/", evening_pages.show_queue, name="party_queue"),
    path("queue/live/", evening_pages.show_queue, {"live": True}, name="party_queue_live"),
    path("picture/", evening_pages.show_picture, name="party_picture"),
    path("rematch/", new_party.rematch, name="rematch"),
    path("rounds/", entry.add_round, name="add_round"),
    path("rounds/<uuid:round_id>/", rounds.correct_round, name="correct_round"),
    path("rounds/<uuid:round_id>/insert/", rounds.insert_round, name="insert_round"),
    path("rounds/<uuid:round_id>/delete/", rounds.delete_round, name="delete_round"),
    path("rules/change/", whole_party.change_rules, name="change_rules"),
    path("seats/", whole_party.change_seats, name="change_seats"),
    path("date/", whole_party.change_date, name="change_date"),
    path("start/", whole_party.change_start, name="change_start"),
    path("result/", whole_party.change_result, name="change_result"),
    path("goat/", whole_party.change_goat, name="change_goat"),
    *(
        path(f"{action}/", whole_party.set_state, {"action": action}, name=f"{action}_party")
        for action in ("abandon", "resume", "delete", "restore")
    ),
    path("finish/", whole_party.end_early, {"how": EarlyEnd.FINISH}, name="finish_party"),
    path("play-on/", whole_party.end_early, {"how": EarlyEnd.RESUME}, name="play_on"),
    path("changes/", change_log.show, name="change_log"),
    path("changes/<id:change_id>/reverse/", change_log.reverse_change, name="reverse_change"),
]

_of_league = [
    path("new/", new_party.new_party, name="new_party"),
    path("app/", page.shell, name="app_shell"),
    path("outbox/", outbox.receive, name="outbox"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path(PARTY, include(_of_party)),
    path(LEAGUE, include(_of_league)),
    path("new/", new_party.new_league, name="new_league"),
]
