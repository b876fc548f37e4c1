"""What the shape of a Ukrainian or Russian name suggests. None of it is ever more than a hint."""

import re

from scoring.names import name_key

# By a name's ending after “з”, what it may end in by itself.
_ENDINGS_AFTER_WITH = {
    "ою": ("а",),
    "ой": ("а",),
    "ею": ("я", "а"),
    "ей": ("я", "а"),
    "ёй": ("я",),
    "єю": ("я",),
    "ом": ("", "о"),
    "ем": ("ь", "й", ""),
    "ём": ("ь",),
    "єм": ("й",),
}
_PLACE = re.compile(r"[а-яіїєґ].*|.*(?:[иіїуы]|[оеє]ва|[сц]ь?ка)")
_SURNAME = re.compile(
    r".{2,}(?:енко|[уюч]к|[сцз]ь?к(?:ий|а|ая)|[оеє]ва?|ів|[иы]шин|son|sky|ski)", re.IGNORECASE
)
_PART_OF_ONE_NAME = re.compile(
    r"(?:\w\.){1,2}|[а-яіїєґ]|.*\d.*|\(.*|.{2,}(?:[оеє]в(?:ич|на)|[ії]вна)|"
    r"дя[дт](?:я|ько)|тітка|тьотя|т[её]тя|дід|дед|баба|пан[иі]?|кум|старш\w+|молодш\w+|младш\w+|mrs?|jr|sr",
    re.IGNORECASE,
)
# They spare a question about a column whose numbers do not show that it is a player's.
_GIVEN_NAME = re.compile(
    r".+(?:енко|чук|[сц]ький|[оеє]в(?:ич|на)|[ії]вна)|\w+(?:слав|мир)а?|"
    r"алл?а|ал[іи]на|анатол\w+|андр[іею]\w+|г?анн?[ая]|антон\w*|артем|богдана?|борис|боря|вадим|вален?т\w+|валер\w+|"
    r"валя|ваня|вас[иія]\w*|в[іе]ра|в[іи]ктор\w*|в[іи]тал\w+|в[іи]тя|вова|володя|галина|галя|ген+а\w*|георг\w+|"
    r"гнат|григор\w+|гриць\w*|гриша|данил\w+|дар\w?'?я|даша|денис|д[іи]ма|дмитр\w+|[єе]вген\w*|женя|жора|захар|"
    r"з[іи]на\w*|зоя|[іи]ван\w*|[іи]гор\w?|[іи]л\w+я|[іи]нна|[іи]р(?:а|ина)|катерина|катя|кирил\w+|коля|кост\w+|"
    r"лариса|лена|леон[іи]д|леся|л[іи]да|л[еёь]о?[нш][яа]|люб(?:а|овь?)|люд(?:а|мила)|максим|мар(?:ія|ия|ина|ко?|та)|"
    r"маша|микола|мирон|михай?и?ло?|м[іи]ша|над(?:я|ія|ежда)|назар|наст\w+|ната\w+|николай|н[іи]на|оксана|олег|"
    r"[оа]лекс\w+|[ое]лена|ольга|оля|остап|павл?[ое]л?|паша|п[её]тро?|петя|рая|роман?|руслан|саш(?:а|ко)|св[іе]т\w+|"
    r"сем[её]н|серг\w+|серьожа|сер[её]жа|славик|соф\w+|ст(?:ас|епан)|тамара|тан\w+|тарас|т[еа]ть?яна|тол(?:я|ик|ік)|"
    r"ф[её]д\w+|юл\w+|юр(?:а|ко|ій|ий)|як[іо]в|ян\w?|яр(?:ема|ина)|"
    r"alex|alice|ann[ae]?|ben|bob|carol|dan|dave|emma|eve|ivan|jane|joe|john|kate|mary|max|mike|ol[gy]a|paul|"
    r"peter?|sam|taras|tom"
)


def looks_like_a_name(text: str) -> bool:
    """One letter stands for a player, but among other words it may be a preposition or a unit."""
    words = re.findall(r"[\w']+", name_key(text))
    return all(len(word) == 1 and word.isalpha() for word in words) or any(map(_GIVEN_NAME.fullmatch, words))


def looks_declined(name: str) -> bool:
    return len(name) > 3 and name[-2:].lower() in _ENDINGS_AFTER_WITH


def plain_forms(name: str) -> list[str]:
    """What a name that looks declined may be by itself."""
    return [name[:-2] + ending for ending in _ENDINGS_AFTER_WITH[name[-2:].lower()]]


def looks_like_a_place(word: str) -> bool:
    """As in “Іван з Полтави” or “Іван з бородою”."""
    return bool(_PLACE.fullmatch(word))


def looks_like_a_byname(words: tuple[str, str]) -> bool:
    """As in “Іван - старший” or “Петро - 2”."""
    first, second = words
    return second[0].isdigit() or (first[0].isupper() and second[0].islower())


def looks_like_one_person(words: tuple[str, str]) -> bool:
    """One of the words is an initial, a patronymic or a title, or just one is a surname."""
    surnames = sum(bool(_SURNAME.fullmatch(word)) for word in words)
    return surnames == 1 or any(map(_PART_OF_ONE_NAME.fullmatch, words))
