// Save a copy, here or beside the evening's picture, and open one from a file or from pasted text.

import { toast } from "../../app.js";
import { morphInside } from "../../morphing.js";
import { ask } from "../../party/panels/open-question.js";
import { byId, controlOf, draw, onDraw, panels, show, shownId, shownPanel } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { dayAndTime } from "../../wording/rounds.js";
import { openCopy } from "../copies/adding.js";
import { jsonIn } from "../copies/file-text.js";
import { readLeagueFile } from "../copies/league-reader.js";
import {
  answerForDownload,
  canShare,
  doubtedDownload,
  download,
  lastCopy,
  leagueFile,
  share,
  uncopied,
} from "../copies/saving.js";
import { BadFile } from "../copies/values.js";
import { entryOf, forget, heldIds, storesNothing } from "../entry-storage.js";
import { askToKeepStorage, browser } from "../installing.js";
import { viewOf } from "../parties.js";
import { isNearlyFull, liveKept, names, showWritten, storedParties } from "../party-storage.js";
import { askIfTheSame, askOfConflicts } from "./conflicts.js";

/** @import { Entry } from "../merging/versions.js" */

const MOST_FAULTS_SHOWN = 5;

/**
 * @type {{lines?: string[], is_bad?: boolean, counts?: Record<string, number>, shared_names?: string,
 *   is_not_saved?: boolean}}
 */
let report = {};
/** @type {Entry[]} */
let differing = [];

/**
 * @param {string[]} lines
 * @param {boolean} isBad
 */
function tell(lines, isBad = false) {
  report = { lines, is_bad: isBad };
  draw();
  scrollTo(0, 0);
}

/**
 * @param {Entry} entry
 * @param {string} outcome
 */
function count({ kind }, outcome) {
  const isNews = ["added", "updated", "deleted"].includes(outcome);
  const heading = kind === "party" ? outcome : isNews ? kind : "unseen";
  if (report.counts) report.counts[heading] = (report.counts[heading] ?? 0) + 1;
}

const compare = () =>
  askOfConflicts(differing, (taken, leftOut) => {
    for (const entry of taken) count(entry, entry.deleted ? "deleted" : "updated");
    if (report.counts) report.counts.left_out += leftOut;
    draw();
  });

function refusePasted() {
  throw new BadFile(_("The text is cut short, or is not a copy. Copy all of it again."));
}

/**
 * @param {Record<string, any>} file
 * @param {boolean} isPasted
 * @param {Map<string, boolean>} answers
 */
function take(file, isPasted, answers) {
  const joined = () => names.joinings(storedParties()).map(({ from, to }) => `${from} → ${to}`);
  const joinedBefore = joined();
  const opened = openCopy(file, isPasted, answers);
  if ("doubts" in opened) {
    tell([_("Nothing is added until the question is answered. Open the copy again.")]);
    askIfTheSame(opened.doubts, (given) => take(file, isPasted, new Map([...answers, ...given])));
    return;
  }
  const { stored, leftOut, renamed } = opened;
  differing = stored.filter(({ outcome }) => outcome === "conflict").map(({ theirs }) => theirs);
  report = { counts: { added: 0, left_out: leftOut, player: renamed } };
  report.shared_names = joined()
    .filter((line) => !joinedBefore.includes(line))
    .join("; ");
  for (const { theirs, outcome, staysDeleted } of stored)
    count(theirs, staysDeleted ? "stays_deleted" : outcome);
  draw();
  askToKeepStorage();
  compare();
}

/** @param {File} file */
async function open(file, isPasted = false) {
  differing = [];
  tell([_("Reading the file…")]);
  try {
    const json = await (isPasted ? jsonIn(file).catch(refusePasted) : jsonIn(file));
    take(readLeagueFile(json), isPasted, new Map());
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    const faults = error.message.split("\n");
    const more = faults.length > MOST_FAULTS_SHOWN ? ["…"] : [];
    tell([_("Nothing was added."), ...faults.slice(0, MOST_FAULTS_SHOWN), ...more], true);
  }
}

/** @param {boolean} isSaved */
function hearOfDownload(isSaved) {
  answerForDownload(isSaved);
  report = { is_not_saved: !isSaved };
  draw();
}

async function send() {
  const before = lastCopy();
  const hasFailed = !(await share());
  if (hasFailed && shownPanel() !== "copies") show(shownId(), { panel: "copies" });
  if (lastCopy() !== before) tell([]);
  // Saving has been tried, and the other way is on the screen.
  else if (hasFailed && report.is_not_saved) toast(_("The copy was not sent."));
  else if (hasFailed) tell([_("The copy was not sent. Try saving it instead.")], true);
}

function openPasted() {
  const { value } = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
  if (!value.trim()) return toast(_("Paste the copied text into the field first."));
  show(shownId(), { panel: "copies", inPlace: true });
  return open(new File([value], ""), true);
}

/** Removing leaves no marks, which would take room, and would delete the parties on other phones too. */
function askToMakeRoom() {
  if (uncopied().ids.size || !lastCopy()) return toast(_("Save a copy first."));
  const year = liveKept()[liveKept().length - 1].party.started.slice(0, 4);
  const oldest = liveKept().filter(({ party }) => party.started.startsWith(year));
  const remove = () => {
    for (const { party } of oldest) forget({ kind: "party", id: party.id });
    showWritten();
  };
  return ask({
    title: format(_("Remove the year %s from this phone?"), year),
    lines: [
      format(_("Parties that leave the table and History: %d."), oldest.length),
      _("Keep the copy that you have saved: later copies will lack them. Other phones keep theirs."),
    ],
    answers: [
      { title: _("Remove from this phone"), act: remove },
      { title: _("Change nothing"), act: () => {} },
    ],
  });
}

/** @param {DOMStringMap} asked */
async function onTap(asked) {
  if ("download" in asked) {
    // Only there is the user asked whether the file was saved.
    if (shownPanel() !== "copies") show(shownId(), { panel: "copies" });
    download();
    tell([]);
  }
  if ("saved" in asked) hearOfDownload(asked.saved === "yes");
  if ("share" in asked) await send();
  if ("compare" in asked) compare();
  if ("makeRoom" in asked) askToMakeRoom();
}

document.addEventListener(
  "click",
  (event) => controlOf(event)?.hasAttribute("data-open") && byId("copy").click(),
);
byId("copy").addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  // Emptied, so that choosing the same file again is a change too.
  if (file) open(file).then(() => Object.assign(input, { value: "" }));
});

/** @param {string} id */
function isUnreadable(id) {
  if (viewOf(id)) return false;
  const entry = entryOf("party", id);
  return !entry || Boolean(entry.value);
}

panels.set("copies", () => {
  const [copied, doubted] = [lastCopy(), doubtedDownload()];
  const markup = fill("pocket/copies.html", {
    ...report,
    title: _("Copies"),
    look_for: doubted && format(_("Look for %s among the downloads."), doubted.name),
    text: report.is_not_saved && leagueFile(),
    differing: differing.length,
    has_parties: heldIds("party").length,
    stores_nothing: storesNothing,
    is_nearly_full: liveKept().length && isNearlyFull(),
    uncopied: uncopied().ids.size,
    copied: copied && dayAndTime(new Date(copied), document.documentElement.lang).when,
    unreadable: heldIds("party").filter(isUnreadable).length,
    can_share: canShare(),
    can_install: browser.installer,
    may_be_erased: !(browser.isPersistent || browser.isAppleApp),
  });
  return { key: "copies", layout: `${doubted?.at} ${report.is_not_saved}`, markup, onTap };
});
panels.set("paste", () => ({
  key: "paste",
  markup: fill("pocket/paste.html", { title: _("Paste a copy") }),
  onTap: (asked) => "pasted" in asked && openPasted(),
}));
onDraw(() => {
  const isOffered = shownPanel() === "evening-card";
  byId("card-copy").hidden = !isOffered;
  if (!isOffered) return;
  const context = { can_share: canShare(), is_copied: lastCopy() && !uncopied().ids.size };
  morphInside(byId("card-copy"), fill("pocket/_card_copy.html", context));
});
byId("card-copy").addEventListener("click", (event) => onTap(controlOf(event)?.dataset ?? {}));
addEventListener("popstate", () => {
  if (!differing.length) report = {};
});
