// What this phone holds of a league's season, and how it catches up. docs/outbox.md describes both.

import { dropSheet, keepSheet, sheetsOf } from "../outbox/sheets.js";
import { askServer, jsonOf } from "../request.js";
import { isStored, KNOWN, load, objectsIn, SEASON, store } from "../storage.js";

/** @import { Facts, Player } from "../outbox/types.js" */
/** @import { Names } from "../party/players.js" */
/** @import { Rules } from "../rules/rounds.js" */
/** @import { NamedSeason, Season } from "../season/types.js" */

/**
 * @typedef {[string, number, string, string, number[][], string, number[], number[], number[]]} ShortLine As `Line` in
 *   league/queries/season_lines.py.
 * @typedef {{name: string, rules: Rules, canScore: boolean, lostRights: string}} Settings
 */

/**
 * @typedef {object} HeldSeason
 * @property {number} at When it was last known to be up to date, by the server's clock.
 * @property {number} ahead How far that clock was ahead of this phone's.
 * @property {number} zoneAhead
 * @property {string} seen This and the next two are sent back, so that only changes come.
 * @property {string} history
 * @property {string} pages
 * @property {ShortLine[]} lines Of the finished parties, the newest first.
 * @property {boolean} isCut Earlier ones were left out.
 * @property {Record<string, string>} unfinished The revisions of the parties that have a sheet and no line.
 * @property {Settings & Pick<Season, "placesBy" | "leastParties" | "ratings">} league
 * @property {{digest: string, names: Record<number, string>, offered: Names, seasons: NamedSeason[]}} roster
 */

const VERSION = 1;
// As in league/queries/season_lines.py and models/party.py.
const MOST_LINES = 5000;
const MOST_SHEETS = 120;
const SHEETS_HELD_FOR_MS = 14 * 24 * 3600 * 1000;
// The first answer of a long league is large, and the signal may be weak.
const TIMEOUT_MS = 120000;

/**
 * It is slow to read in a long league, so keep it while it is in use.
 * @param {string} league Its path.
 * @returns {HeldSeason | null}
 */
export function loadSeason(league) {
  const held = load(SEASON + league);
  return held?.version === VERSION && Array.isArray(held.lines) && held.roster && held.league ? held : null;
}

/**
 * Gives the season as it now stands, or null if the server did not tell.
 * @param {string} league
 * @param {HeldSeason | null} held
 */
export async function catchUp(league, held) {
  const { body } = await askServer(
    `${league}season/facts/?${queryOf(league, held)}`,
    {},
    { timeoutMs: TIMEOUT_MS },
  );
  const answer = jsonOf(body);
  if (!(answer.at && (held || answer.isWhole))) return null;
  const { at, seen, zoneAhead } = answer;
  const changes = answer.lines && changesIn(answer, held);
  const season = { ...held, ...changes, at, seen, zoneAhead, ahead: at - Date.now() };
  keepSeason(league, season);
  if (changes) keepSheets(league, season, answer);
  if (held && answer.roster) renameAtTable(league, answer.roster.names);
  return /** @type {HeldSeason} */ (season);
}

/**
 * @param {string} league
 * @param {HeldSeason | null} held
 */
function queryOf(league, held) {
  if (!held) return "";
  const unfinished = sheetsOf(league).filter(({ id }) => id in held.unfinished);
  const { seen, history, pages, roster } = held;
  const sheets = unfinished.map(({ revision }) => revision).join(".");
  return new URLSearchParams({ seen, history, pages, roster: roster.digest, sheets });
}

/**
 * @param {Record<string, any>} answer
 * @param {HeldSeason | null} held
 */
function changesIn(answer, held) {
  const { history, pages, unfinished, league } = answer;
  const roster = answer.roster ?? held?.roster;
  const { lines, isCut } = answer.isWhole || !held ? answer : withChangedLines(held, answer);
  return { history, pages, unfinished, league, roster, lines, isCut };
}

/**
 * @param {HeldSeason} held
 * @param {Record<string, any>} answer
 */
function withChangedLines({ lines, isCut }, answer) {
  /** @type {ShortLine[]} */
  const fresh = answer.lines;
  const outdated = new Set([...answer.changed, ...fresh.map(([id]) => id)]);
  // A party from before the cut would stand alone among those that are missing.
  const earliest = isCut ? (lines[lines.length - 1]?.[1] ?? Infinity) : -Infinity;
  const all = [
    ...fresh.filter(([, began]) => began >= earliest),
    ...lines.filter(([id]) => !outdated.has(id)),
  ];
  all.sort((one, other) => other[1] - one[1]);
  return { lines: all.slice(0, MOST_LINES), isCut: isCut || all.length > MOST_LINES };
}

/**
 * Where all of it does not fit, its latest parties do.
 * @param {string} league
 * @param {HeldSeason} season
 */
function keepSeason(league, season) {
  store(SEASON + league, { ...season, version: VERSION });
  if (isStored(SEASON + league) || !season.lines.length) return;
  keepSeason(league, { ...season, lines: season.lines.slice(0, season.lines.length / 2), isCut: true });
}

/**
 * @param {string} league
 * @param {HeldSeason} season
 * @param {Record<string, any>} answer
 */
function keepSheets(league, { at, lines, unfinished }, answer) {
  const changed = new Set(answer.lines.map((/** @type {ShortLine} */ [id]) => id));
  const latest = lines.slice(0, MOST_SHEETS).filter(([, began]) => at - began * 1000 < SHEETS_HELD_FOR_MS);
  const standing = new Set([
    ...latest.map(([id]) => id).filter((id) => !changed.has(id)),
    ...Object.keys(unfinished),
  ]);
  for (const facts of sheetsOf(league)) {
    if (facts.at < at && (answer.hasAllSheets || !standing.has(facts.id))) dropSheet(league, facts.id);
  }
  for (const facts of /** @type {Facts[]} */ (answer.sheets)) keepSheet(league, facts);
}

/**
 * A name that was made anonymous must not stay in the parties that were opened here.
 * @param {string} league
 * @param {Record<number, string>} names
 */
function renameAtTable(league, names) {
  const known = load(KNOWN + league);
  /** @type {Player[]} */
  const seated = objectsIn(known?.parties).flatMap(({ seats = [] }) => seats.flat());
  const renamed = seated.filter(({ id, name }) => (names[id ?? 0] ?? name) !== name);
  for (const player of renamed) player.name = names[player.id ?? 0];
  if (renamed.length) store(KNOWN + league, { ...known, evening: undefined });
}
