// A pocket's entries as the keys of a league file, and back. docs/formats.md describes `pocket`. It is pure.

import { nameKey, tidy } from "../../party/panels/setup-form.js";
import { keyOf, uuidFrom } from "../merging/merge.js";
import { namesFrom, seatedIn, withNames } from "../merging/names.js";
import { contentOf, hashOf, withVersions } from "../merging/versions.js";
import { asFlag, asList, asName, asObject, asString, uuidIn, within } from "./values.js";

/** @import { Entry } from "../merging/versions.js" */
/** @import { FileParty } from "../party-storage.js" */
/** @typedef {{name: string, from: string, to: string}} FileSeason */

/**
 * A season goes by its name, as in a league.
 * @param {FileSeason} season
 * @returns {Entry}
 */
export function seasonEntry(season) {
  const [from, to] = [season.from, season.to].map((moment) => moment.trim().slice(0, 10));
  return {
    kind: "season",
    id: nameKey(season.name),
    value: { ...season, name: tidy(season.name), from, to },
  };
}

/** @param {Entry[]} entries */
export function keysOfFile(entries) {
  const names = namesFrom(entries);
  /** @type {{seasons: FileSeason[], parties: FileParty[], pocket: object[]}} */
  const file = { seasons: [], parties: [], pocket: [] };
  for (const entry of entries.map(withVersions)) {
    const { kind, id, now, earlier, aliases, deleted } = entry;
    const row = { kind, id, now, earlier, aliases };
    if (deleted || kind === "player") {
      file.pocket.push(deleted ? { ...row, deleted } : { ...row, value: entry.value });
      continue;
    }
    const value = kind === "party" ? names.shown(entry.value) : entry.value;
    const seats = value === entry.value ? undefined : seatedIn(entry.value);
    file[kind === "party" ? "parties" : "seasons"].push(value);
    file.pocket.push({ ...row, seats, check: hashOf(contentOf({ ...entry, value })) });
  }
  return file;
}

/**
 * @param {Record<string, any>} file Its usual keys have been checked.
 * @returns {Entry[]}
 */
export function entriesIn(file) {
  const rows = within("pocket", () => asList(file.pocket ?? []).flatMap(readRow));
  const rowsByKey = new Map(rows.map((row) => [keyOf(row), row]));
  const ids = new Set();
  const parties = file.parties.map((/** @type {FileParty} */ value) => {
    let id = uuidIn(value.id) ?? uuidFrom(contentOf({ kind: "party", id: "", value }));
    while (ids.has(id)) id = uuidFrom(id);
    ids.add(id);
    return { kind: "party", id, value: { ...value, id } };
  });
  const entries = new Map(rows.filter((row) => row.deleted || row.value).map((row) => [keyOf(row), row]));
  for (const entry of [...(file.seasons ?? []).map(seasonEntry), ...parties]) {
    const plain = withVersions(entry);
    const { check, seats, ...row } = rowsByKey.get(keyOf(entry)) ?? {};
    const fits = seats && entry.kind === "party" && seats.length === seatedIn(entry.value).length;
    const value = fits ? withNames(entry.value, seats) : entry.value;
    // An editor or 0.2.0 may have changed it and passed the row on. Then its versions are not known.
    entries.set(keyOf(entry), check === plain.now ? { ...entry, ...row, value } : plain);
  }
  return [...entries.values()];
}

/**
 * A kind that a later release adds is passed over.
 * @param {unknown} given
 * @returns {(Entry & {check?: string, seats?: string[]})[]}
 */
function readRow(given) {
  const { kind, id, now, earlier, aliases, deleted, value, seats, check } = asObject(given);
  if (!["party", "season", "player"].includes(kind)) return [];
  const optional = (/** @type {unknown} */ text) => asString(text ?? "") || undefined;
  const row = { kind, id: asString(id), now: asString(now), earlier: optional(earlier) };
  if (kind === "player")
    return [{ ...row, value: { name: asName(value?.name), into: optional(value.into) } }];
  if (asFlag(deleted)) return [{ ...row, aliases: optional(aliases), deleted }];
  for (const seat of asList(seats ?? [])) asName(asString(seat).split("\n")[0]);
  return [{ ...row, aliases: optional(aliases), seats, check }];
}
