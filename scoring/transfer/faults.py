from django.utils.translation import gettext as _

from scoring.refusal import Refusal

MOST_FAULTS = 1000


class BadFile(Refusal):
    """Everything that is wrong with a file, in one go."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


class Faults:
    """Gathers faults, up to more than anyone would mend by hand."""

    def __init__(self) -> None:
        self.found: list[str] = []

    def add(self, place: str, message: str) -> None:
        self.found.append(f"{place}: {message}")
        if len(self.found) >= MOST_FAULTS:
            raise BadFile(*self.found, _("There are too many faults to list the rest."))

    def raise_any(self) -> None:
        if self.found:
            raise BadFile(*self.found)
