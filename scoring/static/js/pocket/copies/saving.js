// Writes the league file, and hands it to the downloads or the share sheet.

import { note, noteOf } from "../entry-storage.js";
import { storedTime, viewOf } from "../parties.js";
import { changesSince, forgetCached, names } from "../party-storage.js";
import { readableEntries } from "./adding.js";
import { keysOfFile } from "./entries.js";
import { FILE_VERSION, FORMAT } from "./league-reader.js";
import { NAMES_IN_TOURNAMENTS, withTournaments } from "./tournaments.js";

const DOWNLOAD_MS = 60000;

/**
 * When the last copy that is known to exist was made, or 0. The key `copied` of 0.2.0 is not read: it was set
 * for a blocked download too.
 * @returns {number}
 */
export function lastCopy() {
  const { saved = 0 } = noteOf("reminders");
  // The clock has been set back since, so later changes would pass for earlier ones.
  return saved > Date.now() ? 0 : saved;
}

/** The parties that have changed since the last copy. */
export const uncopied = () => changesSince(lastCopy());

/** @param {string} timeZone A phone may call its own Etc/Unknown or +03:00, which a server would refuse. */
function isZone(timeZone = "") {
  try {
    return /^[A-Z]/.test(timeZone) && Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** A party to a line, the oldest first, as a server writes it. */
export function leagueFile() {
  forgetCached();
  const { seasons, parties, pocket } = keysOfFile(readableEntries());
  const ids = new Set(parties.map(({ id }) => id));
  const linked = withTournaments(noteOf("league").top ?? {}, ["parties"], (id) =>
    ids.has(id) ? id : undefined,
  );
  const { pocket: _stale, ...passedOn } = withTournaments(linked, NAMES_IN_TOURNAMENTS, names.nameOf);
  const zones = [passedOn.time_zone, Intl.DateTimeFormat().resolvedOptions().timeZone];
  const top = {
    format: FORMAT,
    version: FILE_VERSION,
    rules: viewOf(parties[parties.length - 1]?.id)?.facts.rules,
    ...passedOn,
    time_zone: zones.find(isZone),
    seasons,
  };
  const inLines = (/** @type {unknown[]} */ list) =>
    `[\n${list.map((each) => JSON.stringify(each)).join(",\n")}\n]`;
  // An early finish that is stored as a result is written as the party page has it.
  const written = parties.map(({ id }) => viewOf(id)?.kept.party);
  return `${JSON.stringify(top).slice(0, -1)},"parties":${inLines(written)},"pocket":${inLines(pocket)}}\n`;
}

const fileName = () => `kozel-${storedTime(new Date()).slice(0, 16).replace(/[T:]/g, "-")}`;

/** A page is never told what became of a download, so it is no copy until the user says so. */
export function download() {
  const href = URL.createObjectURL(new Blob([leagueFile()], { type: "application/json" }));
  const link = Object.assign(document.createElement("a"), { href, download: `${fileName()}.json` });
  // Noted first, since some browsers leave the page to show the file.
  note("reminders", { download: { at: Date.now(), name: link.download } });
  link.click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @returns {{at: number, name: string} | undefined} The download that the user has yet to be asked about. */
export const doubtedDownload = () => noteOf("reminders").download;

/** @param {boolean} isSaved If so, it holds what there was when it was made, however late the answer. */
export function answerForDownload(isSaved) {
  const doubted = doubtedDownload();
  note("reminders", { download: undefined, ...(isSaved && doubted && { saved: doubted.at }) });
}

/** @param {string} text Chrome refuses to share a .json, and whatever opens a copy goes by its content. */
const asShared = (text) => ({ files: [new File([text], `${fileName()}.txt`, { type: "text/plain" })] });

// Old phones: without `canShare` they are offered only the download.
export const canShare = () => Boolean(navigator.canShare?.(asShared("{}")));

/** False if it failed. Closing the sheet is no failure, and no copy either. */
export async function share() {
  const saved = Date.now();
  try {
    await navigator.share(asShared(leagueFile()));
  } catch (error) {
    return error instanceof Error && error.name === "AbortError";
  }
  note("reminders", { saved, download: undefined });
  return true;
}
