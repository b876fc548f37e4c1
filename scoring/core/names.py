"""How names are tidied, matched and sorted. Databases do none of it right for Ukrainian."""

import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal

_APOSTROPHES = str.maketrans(dict.fromkeys("’ʼ‘`´′", "'"))
# Invisible marks that arrive with pasted text. The joiner stays: emoji are built with it.
_INVISIBLE = dict.fromkeys(
    [0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
# Ukrainian order, with the letters that only Russian has in their usual places.
_ALPHABET = {letter: place for place, letter in enumerate("абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя")}

Seats = tuple[tuple[str, ...], ...]  # Each side's names.


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name.translate(_INVISIBLE)).split())


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spaces or the kind of apostrophe."""
    return unicodedata.normalize("NFC", tidy(name).translate(_APOSTROPHES).casefold())


def sort_key(name: str) -> list[tuple[int, int]]:
    key = name_key(name)
    # The second part only orders names that the first finds equal.
    return [*(_place(letter) for letter in key if letter != "'"), *((-1, ord(letter)) for letter in key)]


def checked_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Refusal(_("Enter a name."))
    _check_text(name, limits.NAME_LENGTH)
    return name


def checked_note(text: str) -> str:
    note = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    _check_text(note, limits.NOTE_LENGTH)
    return note


def check_seated_once(seats: Iterable[Iterable[str]]) -> None:
    seen = set()
    for name in (name for side in seats for name in side):
        key = name_key(name)
        if key in seen:
            raise SeatedTwice(name)
        seen.add(key)


class SeatedTwice(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(_("%(name)s already has a seat. One person cannot sit twice.") % {"name": name})
        self.name = name


def _check_text(text: str, longest: int) -> None:
    if len(text) > longest:
        raise Refusal(
            _("Too long: the most is %(longest)d characters, and this has %(length)d.")
            % {"longest": longest, "length": len(text)}
        )
    if not text.isprintable() and any(map(_is_unstorable, text)):
        raise Refusal(_("This text holds a control character. Type it again."))


def _is_unstorable(letter: str) -> bool:
    return letter in "\ufffe\uffff" or (unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t")


def _place(letter: str) -> tuple[int, int]:
    if letter in _ALPHABET:
        return 1, _ALPHABET[letter]
    plain = unicodedata.normalize("NFD", letter)[0]
    return (2 if letter.isalpha() else 0), ord(plain)
