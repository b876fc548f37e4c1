// What a party's rules are called. The twin of the names in scoring/party/wording/settings.py.

import { departsFromPreset, presetOf } from "../rules/settings.js";
import { _ } from "./catalog.js";

/** @import { Rules } from "../rules/rounds.js" */

/** @param {Rules} rules */
export function rulesChip(rules) {
  /** @type {Record<string, string>} */
  const names = { classic: _("Classic"), opening: _("Opening at 13"), sea: _("Sea goat"), naval: _("Naval") };
  const preset = presetOf(rules);
  return {
    name: rules.name || (preset ? names[preset] : _("House rules")),
    mark: departsFromPreset(rules) && !rules.name ? _("with changes") : "",
    numbers: `${rules.threshold}/${rules.limit}`,
  };
}

/** @param {Rules} rules */
export function rulesName(rules) {
  const { name, mark } = rulesChip(rules);
  return mark ? `${name} ${mark}` : name;
}
