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


PRESET_WORDS = {
    "classic": Words(_("Classic"), _("Written from 13, the goat at 101.")),
    "opening": Words(_("Opening at 13"), _("One penalty of 13 opens the record.")),
    "sea": Words(_("Sea goat"), _("Written from 25, the goat at 125.")),
}

SETTING_WORDS = {
    "limit": Words(_("Limit"), _("At 101, a record of 100 plays on and 101 is the goat.")),
    "threshold": Words(_("Threshold"), _("At 13, a penalty of 12 is not written yet. 0 writes everything.")),
    "threshold_rule": Words(
        _("When a penalty is written"), _("8 and then 9: 17 by their sum, nothing by opening.")
    ),
    "small_penalty": Words(
        _("A penalty under the threshold"), _("8, a win, then 14: 22 if remembered, else 14.")
    ),
    "fish_writes": Words(
        _("The loser of a fish takes"), _("23 against 17: own is 23, all is 40, the difference 6.")
    ),
    "fish_tie": Words(_("If a fish is tied")),
    "partner_pips": Words(
        _("Tiles of the partner of whoever went out"), _("9 left against 14: 14, or 23 if added.")
    ),
    "lone_blank": Words(_("0-0 as the only tile"), _("Many tables count it as 10 or 25.")),
    "lone_six": Words(_("6-6 as the only tile"), _("Many tables count it as 50.")),
    "deal": Words(_("Tiles dealt to each"), _("For the rules card. It changes no score.")),
    "agreed": Words(_("Other agreements"), _("Who opens, how to draw, when to redeal.")),
    "lead": Words(_("Who leads the next round"), _("The board shows it. It changes no score.")),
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
        "carry": Words(_("Eggs"), _("11 and 11: the next loser pays 22 more.")),
        "both": Words(_("Each their own"), _("11 and 11: each side takes 11.")),
        "redeal": Words(_("Redeal"), _("11 and 11: nothing is written.")),
    },
    "partner_pips": {"ignored": Words(_("Do not count")), "added": Words(_("Are added to the losers"))},
    "lead": {"winner": Words(_("Whoever won the last one")), "double": Words(_("The lowest double"))},
    "deal": {None: Words(_("7 for two players, else 5")), 5: Words("5"), 7: Words("7")},
}


def rules_chip(rules: Rules) -> dict[str, str]:
    preset = preset_of(rules)
    return {
        "name": str(PRESET_WORDS[preset].label) if preset else gettext("House rules"),
        "mark": gettext("with changes") if departs_from_preset(rules) else "",
        "numbers": f"{rules.threshold}/{rules.limit}",
    }


def rules_name(rules: Rules) -> str:
    chip = rules_chip(rules)
    return f"{chip['name']} {chip['mark']}".rstrip()


def describe_setting(key: str, value: object) -> str:
    if key in CHOICE_WORDS:
        return str(CHOICE_WORDS[key][value].label)
    return str(value) or "—"
