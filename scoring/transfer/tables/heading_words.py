"""What a column's heading or a row's label means, in Ukrainian, English or Russian."""

import re
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from scoring.core.names import name_key


class Subject(StrEnum):
    SCORE = auto()
    OPPONENT = auto()
    PARTNER = auto()
    PLAYER = auto()
    SIDE = auto()
    DATE = auto()
    DAY = auto()
    DAY_OF_MONTH = auto()
    PERIOD = auto()
    TIME = auto()
    NOTE = auto()
    ROUND = auto()
    PARTY = auto()
    OTHER = auto()


class SideRole(StrEnum):
    """A side that is called by what it is, and not by a number."""

    WINNERS = auto()
    GOATS = auto()
    WE = auto()
    THEY = auto()


class Meaning(NamedTuple):
    subject: Subject | None
    numbers: tuple[int, ...] = ()  # The side's number first.
    role: SideRole | None = None


NAMES = (Subject.PLAYER, Subject.PARTNER, Subject.OPPONENT, Subject.SIDE)

# In order of precedence: “Team 1 score” is a score, and “Team 1 player 2” a player.
_SUBJECTS = {
    Subject.SCORE: (
        "scores?|records?|points?|pts|results?|totals?|penalt(y|ies)|"
        "очк[иа]|очок|очков|рахун(ок|ки)|сч[её]т|запись?|бали|баллы|результат|штраф|підсумок|итог"
    ),
    Subject.OPPONENT: "opponents?|суперники?|соперники?",
    Subject.PARTNER: "partner|партн[её]р|напарник",
    Subject.PLAYER: "player|p|гравець|гравця|игрока?|учасник|участник",
    Subject.SIDE: (
        "sides?|teams?|pairs?|players|names?|who|хто|кто|склад|состав|"
        "сторон[аиы]|команд[аиы]|пар[аиы]|гравці|игроки|ім'я|імена|имя|имена"
    ),
    Subject.DATE: "date|datetime|timestamp|дата",
    Subject.DAY: "day|when|played|started|день|коли|когда",
}
_ROLES = {
    SideRole.WINNERS: (
        r"winn(er|ing)(s|'s)?|won|wins?|victors?|перем[оі]г\w*|перемож(ець|ц\w+)|вигра\w+|побед\w+|выигра\w+"
    ),
    SideRole.GOATS: (
        r"goat(s|'s)?|los(er|ing)(s|'s)?|lost|коз[её]л|козл\w+|цап(и|ів|а)?|програ[влш]\w*|проигра\w+|"
        r"переможен\w+|побежд[её]нн\w+"
    ),
    SideRole.WE: r"we|us|ours?|home|hosts|ми|мы|нас|нам|наш\w*|свої|господар\w+|хозяев\w*",
    SideRole.THEY: (
        r"they|them|theirs?|away|guests|visitors|against|versus|vs|вони|они|них|їм|им|їх|их|їхн\w+|чужі|"
        r"гост(і|и|ей)|прот(и|ив)|с[уо]перник(ів|ов|а)|(су)?противник\w*"
    ),
}
_FILLER = (
    "of|the|for|on|at|and|time|no|final|game|match|party|"
    "гри|игры|партії|партии|і|и|й|та|час|время|[dmyдмрг]{2,4}"
)
_FILLER_BESIDE_A_ROLE = "who|is|was|хто|кто|кого|став|стал|у|з|с|ті|що|скільки|сколько|набрали"
_NUMBERS = (
    "1|01|1st|first|one|a|а|i|перш\\w+|перв\\w+",
    "2|02|2nd|second|two|b|б|ii|друг\\w+|втор\\w+",
    "3|03|3rd|third|three|c|в|iii|трет\\w+",
    "4|04|4th|fourth|four|d|г|iv|четв[её]рт\\w+",
)
_NUMBER_SIGN = r"(?:№|#|no|n|nr|number|номер)"
# Each of these is a whole heading.
_PHRASES = {
    Subject.DAY_OF_MONTH: "число",
    Subject.PERIOD: "month|year|season|місяць|рік|сезон|месяц|год",
    Subject.TIME: r"(start(ing)? )?time|start|(час|время)( (гри|игры|початку|начала))?|початок|начало|година",
    Subject.NOTE: (
        r"notes?|comments?|remarks?|примітк[аи]|прим|коментар\w*|нотатк[аи]|заміт(ка|ки)|"
        r"примечани[ея]|комментари[йи]|заметк[аи]"
    ),
    Subject.ROUND: (
        rf"({_NUMBER_SIGN} ?)?(round|hand|deal|кон[уа]?|раунд[уа]?|р[оа]здач[аіи])( ?{_NUMBER_SIGN})?"
    ),
    Subject.PARTY: (
        rf"({_NUMBER_SIGN} ?)?(game|party|match|парті[яї]|парти[яи]|гр[аи]|игр[аы])( ?({_NUMBER_SIGN}|id))?|"
        rf"{_NUMBER_SIGN}( ?[зп]/п)?"
    ),
    Subject.OTHER: (
        "place|where|table|weather|sum|difference|місце|де|стіл|погода|разом|[ув]сього|сума|різниця|"
        "место|где|стол|итого|всего|сумма|разница"
    ),
}
_WORD = re.compile(r"\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)?")
_SUM = r"(grand |sub)?totals?|sum|average|разом|[ув]сього|підсумок|сума|середнє|итого|всего|сумма|среднее"
_TOTALS = re.compile(rf"{_SUM}|(({_SUM}) )?(за|for) (the )?(веч[іе]р|день|місяць|месяц|evening|day|month)")
_PAIR_WORD = re.compile(r"pair|team|пар[аиы]|команд")


def meaning_of(heading: str) -> Meaning | None:
    """A heading of only a number, such as “1” or “B”, has no subject."""
    return _meaning(heading[:80]) if heading else None


def speaks_of_pairs(heading: str) -> bool:
    return bool(_PAIR_WORD.search(name_key(heading)))


def is_label_of_totals(text: str) -> bool:
    return bool(_TOTALS.fullmatch(name_key(text).strip(": ")))


@lru_cache(maxsize=1024)
def _meaning(text: str) -> Meaning | None:
    phrase = name_key(text).strip(" .:?")
    if subject := next((each for each, words in _PHRASES.items() if re.fullmatch(words, phrase)), None):
        return Meaning(subject)
    spaced = re.sub(r"(?<=[a-zа-яіїє])(?=[A-ZА-ЯІЇЄ])", " ", text)
    words = _WORD.findall(name_key(spaced))
    roles = {word: role for word in words for role, each in _ROLES.items() if re.fullmatch(each, word)}
    if len(set(roles.values())) > 1:
        return None
    if roles:
        words = [
            word for word in words if word not in roles and not re.fullmatch(_FILLER_BESIDE_A_ROLE, word)
        ]
    return _meaning_of_words(words, next(iter(roles.values()), None))


def _meaning_of_words(words: list[str], role: SideRole | None) -> Meaning | None:
    subjects: list[Subject] = []
    numbers: list[int] = []
    for word in words:
        if subject := next((each for each, known in _SUBJECTS.items() if re.fullmatch(known, word)), None):
            subjects.append(subject)
        elif number := next((n for n, known in enumerate(_NUMBERS, 1) if re.fullmatch(known, word)), None):
            numbers.append(number)
        elif not re.fullmatch(_FILLER, word):
            return None
    if subjects[:2] == [Subject.PLAYER, Subject.SIDE]:
        numbers.reverse()
    subject = next((each for each in _SUBJECTS if each in subjects), None)
    return Meaning(subject, tuple(numbers), role) if subject or numbers or role else None
