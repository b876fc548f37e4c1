// Reads a league file. The twin of scoring/transfer/league_file/reader.py.

import { nameKey, tidy } from "../../party/panels/setup-form.js";
import { handsFromJson, lastFromJson, RuleError } from "../../rules/hands.js";
import { checkResult, isEarlyResult, replay } from "../../rules/replay.js";
import { checkRound, tableOf } from "../../rules/rounds.js";
import { rulesFromJson } from "../../rules/settings.js";
import { _, format } from "../../wording/catalog.js";
import * as values from "./values.js";
import { asList, asObject, BadFile, shown, unexpected, within } from "./values.js";

/** @import { Table } from "../../rules/rounds.js" */
/** @import { FileParty } from "../party-storage.js" */

export const FORMAT = "kozel-league";
export const FILE_VERSION = 1;
// As in scoring/limits.py.
export const MOST_ROUNDS = 500;

export const tooManyRounds = () => format(_("Too many rounds: the most in a party is %d."), MOST_ROUNDS);

/**
 * Gives the file as it is, once nothing is found wrong with it.
 * @param {any} file
 * @returns {{parties: FileParty[], [key: string]: unknown}}
 */
export function readLeagueFile(file) {
  const version = file?.version;
  if (file?.format !== FORMAT)
    throw new BadFile(_("This JSON is not a league file: its format is not kozel-league."));
  if (Number.isInteger(version) && version > FILE_VERSION) {
    const newer = _("This league file has the newer version %d. Upgrade Kozel Scores to open it.");
    throw new BadFile(format(newer, version));
  }
  if (version !== FILE_VERSION) throw new BadFile(`version: ${unexpected(version, "1").message}`);
  checkTop(file);

  const ids = new Set();
  const faults = within("parties", () => asList(file.parties)).flatMap((party, index) => {
    try {
      within(format(_("Party %d"), index + 1), () => {
        readParty(asObject(party));
        const id = values.uuidIn(party.id);
        if (id && ids.has(id)) throw new BadFile(_("An earlier party has the same id."));
        ids.add(id);
      });
      return [];
    } catch (error) {
      if (error instanceof BadFile) return error.message;
      throw error;
    }
  });
  if (faults.length) throw new BadFile(faults.join("\n"));
  return file;
}

/**
 * The pocket only passes these keys on, but a server would refuse its copies for a wrong one.
 * @param {Record<string, any>} top
 */
function checkTop(top) {
  within("name", () => tidy(values.asString(top.name ?? "")) && values.asName(top.name));
  within("time_zone", () => values.asString(top.time_zone ?? ""));
  readRules(top);
  within("players", () => {
    const names = asList(top.players ?? []).flatMap((player) => {
      values.asFlag(asObject(player).retired);
      return [player.name, ...asList(player.former_names ?? [])].map(values.asName);
    });
    const twice = repeatedIn(names);
    if (twice) throw new BadFile(format(_("The name %s is listed twice."), shown(twice)));
  });
  within("seasons", () => {
    for (const season of asList(top.seasons ?? []).map(asObject)) {
      const [first, last] = [season.from, season.to].map((day) => values.asMoment(day).began);
      if (first > last) throw new BadFile(_("The period ends before it begins."));
      values.asName(season.name);
    }
  });
}

/** @param {string[]} names */
function repeatedIn(names) {
  const keys = names.map(nameKey);
  return names.find((_name, index) => keys.indexOf(keys[index]) < index);
}

/** @param {FileParty} party */
export function readParty(party) {
  const { names, table } = within("sides", () => readSides(party.sides));
  const moment = within("started", () => values.asMoment(party.started));
  within("id", () => {
    if ((party.id ?? null) !== null && !values.uuidIn(values.asString(party.id)))
      throw unexpected(party.id, "UUID");
  });
  const note = within("note", () => values.asNote(party.note ?? ""));
  const abandoned = within("abandoned", () => values.asFlag(party.abandoned));
  const finished = within("finished", () => values.asFlag(party.finished));
  const start = within("start", () => readStart(asObject(party.start ?? {}), table));
  const result = within("result", () => readResult(party.result ?? null, table));
  const given = within("rounds", () => asList(party.rounds ?? []));
  if (given.length > MOST_ROUNDS) throw new BadFile(`rounds: ${tooManyRounds()}`);
  const rules = readRules(party);
  const rounds = given.map((round, index) =>
    within(format(_("Round %d"), index + 1), () => {
      const played = readRound(asObject(round), names, table);
      checkRound(played, table, rules);
      return played;
    }),
  );
  const goat = party.goat ?? null;
  // The rules say what a goat may be, and what may stand beside it.
  if (goat !== null) within("goat", () => replay(rules, table, rounds, { start, result, goat }));
  const read = { ...moment, names, table, rules, rounds, start, result, goat, abandoned, note };
  const isUnsaid = (party.finished ?? null) === null;
  if (result && isUnsaid && isEarlyResult(rules, replay(rules, table, rounds, { start }), result))
    return { ...read, result: null, finished: true };
  return { ...read, finished };
}

/** @param {unknown} given */
function readSides(given) {
  const chairs = asList(given).map(asList);
  if (new Set(chairs.flat().map((name) => name === null)).size > 1)
    throw new BadFile(_("Name everyone, or nobody."));
  const names = chairs.map((side) => side.filter((name) => name !== null).map(values.asName));
  const table = tableOf(chairs);
  const name = repeatedIn(names.flat());
  if (name)
    throw new BadFile(format(_("%(name)s already has a seat. One person cannot sit twice."), { name }));
  return { names, table };
}

/** @param {Record<string, any>} owner */
const readRules = (owner) =>
  within("rules", () => {
    const given = asObject(owner.rules ?? {});
    try {
      const rules = rulesFromJson(given);
      return {
        ...rules,
        agreed: values.asNote(rules.agreed),
        name: tidy(rules.name) && values.asName(rules.name),
      };
    } catch (error) {
      if (!(error instanceof RuleError && error.key !== undefined)) throw error;
      const { kind, key } = error;
      if (kind === "UnknownSetting")
        throw new BadFile(format(_("There is no setting called %s."), shown(key)));
      throw new BadFile(
        format(_("The setting %(key)s cannot be %(value)s."), { key, value: shown(given[key]) }),
      );
    }
  });

/**
 * @param {Record<string, any>} start
 * @param {Table} table
 */
function readStart({ written, remembered, carried, ...others }, { sides }) {
  const [unknown] = Object.keys(others).sort();
  if (unknown !== undefined) throw unexpected(unknown, "written, remembered, carried");
  const zeros = Array(sides).fill(0);
  const score = {
    written: values.asNumbers(written ?? zeros, sides),
    remembered: values.asNumbers(remembered ?? zeros, sides),
    carried: values.asNumber(carried ?? 0),
  };
  return Object.values(score).flat().some(Boolean) ? score : null;
}

/**
 * @param {unknown} given
 * @param {Table} table
 */
function readResult(given, { sides }) {
  if (given === null) return null;
  const result = values.asNumbers(given, sides);
  checkResult(result);
  return result;
}

/**
 * @param {Record<string, any>} given
 * @param {string[][]} names
 * @param {Table} table
 */
function readRound({ ending, side, player = null, hands: entries, last: tile }, names, table) {
  if (ending !== "out" && ending !== "fish")
    throw new BadFile(`ending: ${unexpected(ending, "out, fish").message}`);
  const hands = handsFromJson(within("hands", () => asList(entries)));
  const last = lastFromJson(tile);
  if (ending === "fish") return { hands, out: null, seat: null, last };
  const out = within("side", () => values.asNumber(side, table.sides - 1));
  if (player === null) return { hands, out, seat: null, last };
  const seat = within("player", () => {
    const found = names[out].map(nameKey).indexOf(nameKey(values.asString(player)));
    if (found < 0) throw unexpected(player, names[out].join(", ") || "null");
    return found;
  });
  return { hands, out, seat: table.pairs ? seat : null, last };
}
