// The choices that a table makes before play. The twin of scoring/rules/settings.py.

import { RuleError } from "./hands.js";

/** @import { Rules } from "./rounds.js" */

/** @type {Record<string, {least: number, most: number, step: number}>} */
export const NUMBERS = {
  limit: { least: 1, most: 1000, step: 1 },
  threshold: { least: 0, most: 168, step: 1 },
  lone_blank: { least: 0, most: 100, step: 1 },
  lone_six: { least: 0, most: 100, step: 1 },
  deal: { least: 5, most: 7, step: 2 },
};

/** @type {Record<string, string[]>} */
export const CHOICES = {
  threshold_rule: ["sum", "opening"],
  small_penalty: ["remembered", "burnt_on_win", "dropped"],
  fish_writes: ["own", "all", "difference"],
  fish_tie: ["carry", "both", "redeal"],
  partner_pips: ["ignored", "added"],
  lead: ["winner", "double"],
};

/** @type {Rules} */
const DEFAULTS = {
  limit: 101,
  threshold: 13,
  threshold_rule: "sum",
  small_penalty: "remembered",
  fish_writes: "own",
  fish_tie: "carry",
  partner_pips: "ignored",
  lone_blank: 0,
  lone_six: 12,
  deal: null,
  agreed: "",
  lead: "winner",
};

/** @type {Record<string, Rules>} */
export const PRESETS = {
  classic: DEFAULTS,
  opening: { ...DEFAULTS, threshold_rule: "opening", small_penalty: "burnt_on_win", deal: 7 },
  sea: { ...DEFAULTS, threshold: 25, limit: 125 },
};

/** @type {(keyof Rules)[]} */
export const PRESET_KEYS = ["limit", "threshold", "threshold_rule", "small_penalty", "deal"];

/**
 * @param {Record<string, unknown>} given
 * @returns {Rules}
 */
export function rulesFromJson(given) {
  for (const [key, value] of Object.entries(given)) {
    if (!Object.keys(DEFAULTS).includes(key)) throw new RuleError("UnknownSetting", { key });
    if (!allows(key, value)) throw new RuleError("BadSetting", { key });
  }
  return { ...DEFAULTS, ...given };
}

/**
 * @param {Rules} rules
 * @param {number} players
 * @returns {Rules}
 */
export const dealtFor = (rules, players) => ({ ...rules, deal: rules.deal ?? (players === 2 ? 7 : 5) });

/**
 * Whether the two differ at most in what is only shown. The first may lack settings that were added since.
 * @param {Record<string, unknown>} one
 * @param {Record<string, unknown>} other
 */
export const scoresAs = (one, other) =>
  Object.keys(one).every((key) => ["deal", "agreed", "lead"].includes(key) || one[key] === other[key]);

/**
 * The preset that these rules go by, whatever the table agreed about fish and tiles.
 * @param {Rules} rules
 * @returns {string | null}
 */
export function presetOf(rules) {
  if (rules.threshold === PRESETS.sea.threshold && rules.limit === PRESETS.sea.limit) return "sea";
  const keys = PRESET_KEYS.filter((key) => key !== "deal");
  return Object.keys(PRESETS).find((name) => keys.every((key) => rules[key] === PRESETS[name][key])) ?? null;
}

/**
 * Whether they score otherwise than the preset that they go by. A tied fish is a choice of its own.
 * @param {Rules} rules
 */
export function departsFromPreset(rules) {
  const name = presetOf(rules);
  return name !== null && !scoresAs({ ...PRESETS[name], fish_tie: rules.fish_tie }, rules);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function allows(key, value) {
  if (key in NUMBERS && typeof value === "number") {
    const { least, most, step } = NUMBERS[key];
    return value >= least && value <= most && (value - least) % step === 0;
  }
  if (key in CHOICES) return CHOICES[key].some((choice) => choice === value);
  return (key === "agreed" && typeof value === "string") || (key === "deal" && value === null);
}
