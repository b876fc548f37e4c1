"""What the shape of a Ukrainian or Russian name suggests. None of it is ever more than a hint."""

import re
import unicodedata
from collections.abc import Iterable

from scoring.core.names import Seats, name_key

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
_GIVEN_NAMES = frozenset(
    """
    аліна алла анатолій андрій анна антон антоніна аня артем богдан борис боря вадим валентин валентина валера
    валерій валя ваня василь вася віктор вікторія віра віталій вітя вова володимир володя в'ячеслав галина
    галя ганна ґанна гена геннадій гнат григорій гриць гриша данило дарина даша денис діма дмитро євген женя
    жора захар зіна зоя іван ігор ілля інна іра ірина катерина катя кирило коля костя костянтин лариса лена
    леонід леся льоша ліда люба любов люда людмила максим марина марія марко марта маша микола мирон михайло
    міша надія надя назар настя наталка наталя наташа ніна оксана олег олекса олександр олексій олена ольга
    оля остап павло паша петро петя рая рома роман руслан саня саша сашко світлана семен сергій слава софія
    стас степан тамара таня тарас тетяна толік толя федір федя юля юра юрко юрій яків ян яна ярема ярина
    ярослав александр алексей андрей валерий василий вера виктор витя владимир григорий дима дмитрий евгений
    елена зина иван игорь ира ирина лёша леша лида мария миша михаил николай нина павел пётр петр света сергей
    татьяна толик юрий валік вітько вован жека колян льоня льоха леха серьога серега степа стьопа юрик alex
    alice ann anna ben bob dan eve ivan jane joe john kate mary max mike paul sam tom
    """.split()  # noqa: SIM905 - a list would take a line for each
)
_LATIN_TWINS = str.maketrans("ABCEHIKMOPTXYaceikopxyï", "АВСЕНІКМОРТХУасеікорхуї")
_CLOSE_LETTERS = str.maketrans("ёєэґіїйы", "ееегииии", "ьъ'")
_INITIALS = re.compile(r"[^\W\d]\.?(?: ?[+/&] ?[^\W\d]\.?)?")


def looks_like_a_name(text: str) -> bool:
    first_word = re.split(r"[^\w']", name_key(text))[0]
    return first_word in _GIVEN_NAMES or (text.isupper() and bool(_INITIALS.fullmatch(text)))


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


def look_alikes(newcomers: list[str], known: Iterable[str], tables: Iterable[Seats]) -> list[tuple[str, str]]:
    """Each new name with a known or an earlier one that it is like, unless the two have sat at one table."""
    first_by_shape = {_shape(name): name for name in known}
    found = []
    # The spelling to keep is in one alphabet, is not declined, and has no remark in brackets.
    for name in sorted(
        newcomers, key=lambda name: (mixes_alphabets(name), looks_declined(name), "(" in name)
    ):
        forms = [name, name.partition("(")[0], *(plain_forms(name) if looks_declined(name) else [])]
        other = next(filter(None, (first_by_shape.get(_shape(form)) for form in forms)), None)
        if other and _shape(name):
            found.append((name, other))
        else:
            first_by_shape[_shape(name)] = name
    if found:
        met = _met(tables, {name_key(name) for pair in found for name in pair})
        found = [pair for pair in found if frozenset(map(name_key, pair)) not in met]
    return found


def _shape(name: str) -> tuple[str, ...]:
    """Without the order of words, their dots and dashes, and letters that are doubled or easily mixed up."""
    letters = name_key(name.translate(_LATIN_TWINS) if _has_cyrillic(name) else name).translate(
        _CLOSE_LETTERS
    )
    plain = "".join(each for each in unicodedata.normalize("NFD", letters) if not unicodedata.combining(each))
    return tuple(sorted(re.findall(r"\w+", re.sub(r"([^\W\d])\1", r"\1", plain))))


def _has_cyrillic(name: str) -> bool:
    return bool(re.search("[Ѐ-ӿ]", name))


def mixes_alphabets(name: str) -> bool:
    return _has_cyrillic(name) and name != name.translate(_LATIN_TWINS)


def _met(tables: Iterable[Seats], keys: set[str]) -> set[frozenset[str]]:
    met = set()
    for seats in set(tables):
        here = [key for side in seats for name in side if (key := name_key(name)) in keys]
        met |= {frozenset((one, other)) for one in here for other in here}
    return met
