"""Why a tournament cannot be drawn or changed so, in the user's language."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from scoring.core.errors import Refusal
from scoring.tournament.engine.errors import Impossible, Why

_WORDS = {
    Why.TOO_FEW: _("Too few entrants: this format needs at least %(least)d, and there are %(count)d."),
    Why.TOO_MANY: _("Too many entrants: this format takes at most %(most)d, and there are %(count)d."),
    Why.STAGE_COUNT: _("For this many entrants (%(count)d), the number of stages goes from 1 to %(most)d."),
    Why.STAGES_BEGUN: _("Stage %(least)d has begun, so there cannot be fewer stages."),
    Why.ENTERED_TWICE: _("%(name)s is entered twice. If these are two people, give them different names."),
    Why.ENTERED_ALREADY: _("%(name)s is in the tournament already. A namesake needs another name."),
    Why.HAS_BEGUN: _("A fixture has begun, so this draw can no longer be changed."),
    Why.HAS_PLAYED: _("This entrant is in a stage that has begun, so they can only withdraw."),
    Why.IS_OVER: _("The tournament is over."),
    Why.STAGE_UNDECIDED: _("Stage %(stage)d is not decided yet, and the next is drawn from its results."),
    Why.NO_LATECOMERS: _("Only a mixer or a Swiss takes latecomers."),
    Why.NO_STAGE_LEFT: _("No stage is left to play. Add one in the tournament’s settings."),
    Why.PLAYS_IN_STAGE: _("%(name)s already has a fixture in this stage."),
    Why.STANDS_IN_ELSEWHERE: _(
        "%(name)s is now at another table in this stage. Take off that substitute, and then try again."
    ),
    Why.IN_FIXTURE_ALREADY: _("%(name)s is in this fixture already."),
    Why.NOT_IN_FIXTURE: _("That player is not in this fixture."),
    Why.NOT_CALLED: _("The organiser has not started stage %(stage)d yet."),
    Why.FIXTURE_CLOSED: _("This fixture needs no more parties."),
    Why.IS_FORFEITED: _("This walkover follows from a withdrawal. Bring the entrant back to take it away."),
    Why.NEEDS_SUBSTITUTE: _("%(name)s has left. The organiser names a substitute, or drops the fixture."),
    Why.PLAYED_ON: _("A party has been started since, so this change can no longer be taken back."),
    Why.NOT_ITS_DAY: _("This fixture is set for a later day. The organiser can move it to today."),
    Why.GROUP_SIZE: _("A group has from %(least)d to %(most)d entrants, and one would have %(count)d."),
    Why.NO_PLAYOFF: _("Only a round robin or a Swiss can end in a play-off."),
    Why.PLAYOFF_BEGUN: _("The play-off has begun, so this can no longer be changed."),
    Why.NOT_AT_CUT: _("The table has changed, and that choice is no longer needed."),
}


def explain_impossible(error: Impossible, names: Mapping[int, str]) -> str:
    name = "" if error.person is None else names[error.person]
    return _WORDS[error.why] % {"name": name, **error.figures}


def entered_twice(name: str) -> str:
    return _WORDS[Why.ENTERED_TWICE] % {"name": name}


@contextmanager
def in_words(names: Mapping[int, str]) -> Iterator[None]:
    """Turns what is impossible into a refusal."""
    try:
        yield
    except Impossible as error:
        raise Refusal(explain_impossible(error, names)) from error
