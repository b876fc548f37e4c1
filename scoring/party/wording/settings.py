"""The settings as the rules form and the change log name them."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring.rules.settings import Rules, departs_from_preset, preset_of

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Words(NamedTuple):
    label: "StrOrPromise"
    example: "StrOrPromise" = ""


class Setting(NamedTuple):
    label: "StrOrPromise"  # In the change log.
    question: "StrOrPromise"  # On the form.
    example: "StrOrPromise" = ""


PRESET_WORDS = {
    "classic": Words(_("Classic"), _("Written from 13, the goat at 101.")),
    "opening": Words(_("Opening at 13"), _("One penalty of 13 opens the record.")),
    "sea": Words(_("Sea goat"), _("Classic with two numbers changed: written from 25, the goat at 125.")),
    "naval": Words(
        _("Naval"), _("Winners write from 25, to 125. Wipes, costly doubles, and finishes on a double.")
    ),
}

# In the order of the form.
SETTING_WORDS = {
    "fish_tie": Setting(_("If a fish is tied"), _("What if a fish is tied?")),
    "limit": Setting(
        _("Limit"), _("How far do you play?"), _("To 101: at 100 you play on, at 101 it is over.")
    ),
    "shown": Setting(
        _("Who writes"),
        _("Who writes the pips?"),
        _("They are left with 25: it goes to them, or to us as points."),
    ),
    "threshold": Setting(
        _("Threshold"),
        _("From what number do you write?"),
        _("From 13: 12 is not written yet. 0 writes everything."),
    ),
    "threshold_rule": Setting(
        _("When a penalty is written"),
        _("When do you start writing?"),
        _("8 and then 9: 17 by their sum, nothing by opening."),
    ),
    "small_penalty": Setting(
        _("A penalty under the threshold"),
        _("What becomes of a smaller number?"),
        _("8, a win, then 14: 22 if remembered, else 14."),
    ),
    "wiping": Setting(
        _("Wiping"),
        _("Can a win wipe a record?"),
        _("We lost 40, then win a round of 30: the 40 is wiped, and the 30 is not written."),
    ),
    "fish_writes": Setting(
        _("The loser of a fish takes"),
        _("Which pips count in a fish?"),
        _("23 against 17: own is 23, all is 40, the difference 6."),
    ),
    "partner_pips": Setting(
        _("Tiles of the partner of whoever went out"),
        _("What of the tiles left with the winner’s partner?"),
        _("9 left against 14: 14, or 23 if added."),
    ),
    "lone_blank": Setting(
        _("0-0 as the only tile"), _("What does 0-0 alone cost?"), _("Plain is 0. Often 10 or 25.")
    ),
    "lone_six": Setting(
        _("6-6 as the only tile"), _("What does 6-6 alone cost?"), _("Plain is 12. Often 50.")
    ),
    "lone_doubles": Setting(
        _("0-0 and 6-6 as the only tiles"), _("What do 0-0 and 6-6 alone cost?"), _("Plain is 12. Often 75.")
    ),
    "finish_blank": Setting(
        _("Going out on 0-0"),
        _("Does going out on 0-0 end the party?"),
        _("If so, it wins even at 90 against 0."),
    ),
    "finish_six": Setting(
        _("Going out on 6-6"),
        _("Does going out on 6-6 end the party?"),
        _("With a threshold of 25: a hand of 25 ends it, and 24 does not."),
    ),
    "deal": Setting(
        _("Tiles dealt to each"), _("How many tiles does each take?"), _("5 or 7. It changes no score.")
    ),
    "lead": Setting(
        _("Who leads the next round"),
        _("Who leads round 2 and after?"),
        _("The board shows it. It changes no score."),
    ),
    "agreed": Setting(
        _("Other agreements"), _("Any other agreements?"), _("Such as: redeal with 5 doubles in a hand.")
    ),
    "name": Setting(
        _("Name of the rules"),
        _("What do you call these rules?"),
        _("Such as “Grandpa’s rules”. You will find them among the presets."),
    ),
}

_FINISH_WORDS: dict[object, Words] = {
    "plain": Words(_("No, an ordinary round")),
    "ends": Words(_("Yes, always")),
    "ends_from_threshold": Words(_("Yes, from the threshold")),
}
CHOICE_WORDS: dict[str, dict[object, Words]] = {
    "threshold_rule": {
        "sum": Words(_("Once the sum reaches the threshold")),
        "opening": Words(_("After opening")),
    },
    "small_penalty": {
        "remembered": Words(_("Is remembered")),
        "burnt_on_win": Words(_("Is remembered until a win")),
        "dropped": Words(_("Is dropped")),
    },
    "fish_writes": {
        "own": Words(_("Their own pips")),
        "all": Words(_("Their own and the winner’s")),
        "difference": Words(_("The difference")),
    },
    "fish_tie": {
        "carry": Words(_("Eggs"), _("11 and 11: 22 more for the next round.")),
        "both": Words(_("Each their own"), _("11 and 11: each side takes 11.")),
        "redeal": Words(_("Redeal"), _("11 and 11: nothing is written.")),
    },
    "partner_pips": {"ignored": Words(_("Do not count")), "added": Words(_("Are added to the losers"))},
    "lead": {"winner": Words(_("Whoever won the last one")), "double": Words(_("The lowest double"))},
    "finish_blank": _FINISH_WORDS,
    "finish_six": _FINISH_WORDS,
    "wiping": {"never": Words(_("No, never")), "on_win": Words(_("Yes, if it would be written"))},
    "shown": {
        "penalties": Words(_("The losers, as a penalty")),
        "points": Words(_("The winners, as points")),
    },
    "deal": {None: Words(_("7 for two players, else 5")), 5: Words("5"), 7: Words("7")},
}


def rules_chip(rules: Rules) -> dict[str, str]:
    preset = preset_of(rules)
    return {
        "name": rules.name or (str(PRESET_WORDS[preset].label) if preset else gettext("House rules")),
        "mark": gettext("with changes") if departs_from_preset(rules) and not rules.name else "",
        "numbers": f"{rules.threshold}/{rules.limit}",
    }


def rules_name(rules: Rules) -> str:
    chip = rules_chip(rules)
    return f"{chip['name']} {chip['mark']}".rstrip()


def describe_setting(key: str, value: object) -> str:
    if key in CHOICE_WORDS:
        return str(CHOICE_WORDS[key][value].label)
    return str(value) or "—"
