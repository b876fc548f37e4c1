// The choices that a table makes before play. The twin of scoring/rules/settings.py.

import { RuleError } from "./hands.js";

/** @import { Rules } from "./rounds.js" */

/** @type {Record<string, {least: number, most: number, step: number}>} */
export const NUMBERS = {
  limit: { least: 1, most: 1000, step: 1 },
  threshold: { least: 0, most: 168, step: 1 },
  lone_blank: { least: 0, most: 100, step: 1 },
  lone_six: { least: 0, most: 100, step: 1 },
  lone_doubles: { least: 0, most: 100, step: 1 },
  deal: { least: 5, most: 7, step: 2 },
};

const FINISHES = ["plain", "ends", "ends_from_threshold"];

/** @type {Record<string, string[]>} */
export const CHOICES = {
  threshold_rule: ["sum", "opening"],
  small_penalty: ["remembered", "burnt_on_win", "dropped"],
  fish_writes: ["own", "all", "difference"],
  fish_tie: ["carry", "both", "redeal"],
  partner_pips: ["ignored", "added"],
  lead: ["winner", "double"],
  finish_blank: FINISHES,
  finish_six: FINISHES,
  wiping: ["never", "on_win"],
  shown: ["penalties", "points"],
};

const TEXTS = ["agreed", "name"];
const ONLY_SHOWN = ["deal", "lead", "shown", ...TEXTS];

/** @type {Pick<Rules, "finish_blank" | "finish_six" | "wiping" | "shown">} More sides play so, whatever is set. */
const FOR_TWO_SIDES = { finish_blank: "plain", finish_six: "plain", wiping: "never", shown: "penalties" };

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
  lone_doubles: 12,
  ...FOR_TWO_SIDES,
  name: "",
};

/** @type {Record<string, Rules>} */
export const PRESETS = {
  classic: DEFAULTS,
  opening: { ...DEFAULTS, threshold_rule: "opening", small_penalty: "burnt_on_win", deal: 7 },
  sea: { ...DEFAULTS, threshold: 25, limit: 125 },
  naval: {
    ...DEFAULTS,
    threshold: 25,
    limit: 125,
    small_penalty: "dropped",
    wiping: "on_win",
    lone_blank: 25,
    lone_six: 50,
    lone_doubles: 75,
    finish_blank: "ends",
    finish_six: "ends_from_threshold",
    shown: "points",
    deal: 7,
  },
};

/** @type {(keyof Rules)[]} */
const TELLING_KEYS = ["limit", "threshold", "threshold_rule", "small_penalty"];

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
 * As they apply to so many sides.
 * @param {Rules} rules
 * @param {number} sides
 */
export const forSides = (rules, sides) => (sides === 2 ? rules : { ...rules, ...FOR_TWO_SIDES });

/** @type {(rules: Rules, sides: number) => boolean} */
export const showsPoints = (rules, sides) => rules.shown === "points" && sides === 2;

/**
 * Penalties in the columns where the table writes them. It also turns typed ones back.
 * @type {<Value>(rules: Rules, bySide: Value[]) => Value[]}
 */
export const asShown = (rules, bySide) =>
  showsPoints(rules, bySide.length) ? [...bySide].reverse() : bySide;

/**
 * What going out on this tile does. Undefined where it means nothing.
 * @param {Rules} rules
 * @param {number} sides
 * @param {string} [tile]
 */
export function finishOf(rules, sides, tile) {
  const finish = tile && forSides(rules, sides)[tile === "0-0" ? "finish_blank" : "finish_six"];
  return finish && finish !== "plain" ? finish : undefined;
}

/**
 * Whether the two differ at most in what is only shown. The first may lack settings that were added since.
 * @param {Record<string, unknown>} one
 * @param {Record<string, unknown>} other
 */
export const scoresAs = (one, other) =>
  Object.entries({ ...DEFAULTS, ...one }).every(
    ([key, value]) => ONLY_SHOWN.includes(key) || value === other[key],
  );

/**
 * The preset that these rules go by, whatever the table agreed about fish and tiles.
 * @param {Rules} rules
 * @returns {string | null}
 */
export function presetOf(rules) {
  if (rules.threshold === PRESETS.sea.threshold && rules.limit === PRESETS.sea.limit)
    return rules.wiping === "on_win" ? "naval" : "sea";
  return (
    Object.keys(PRESETS).find((name) => TELLING_KEYS.every((key) => rules[key] === PRESETS[name][key])) ??
    null
  );
}

/**
 * Whether they count otherwise than the preset that they go by. A tied fish is a choice of its own.
 * @param {Rules} rules
 */
export function departsFromPreset(rules) {
  const name = presetOf(rules);
  const preset = name && { ...PRESETS[name], fish_tie: rules.fish_tie };
  return preset ? !scoresAs(preset, rules) || preset.shown !== rules.shown : false;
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
  return (TEXTS.includes(key) && typeof value === "string") || (key === "deal" && value === null);
}
