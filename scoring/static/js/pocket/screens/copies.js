// Save a copy, and open one from a file or from pasted text.

import { toast } from "../../app.js";
import { byId, controlOf, draw, panels, show, shownId } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { dayAndTime } from "../../wording/rounds.js";
import { addMissing } from "../copies/adding.js";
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
import { askOfVersions } from "../copies/versions.js";
import { askToKeepStorage, browser } from "../installing.js";
import { liveKept, viewsOf } from "../parties.js";
import { allKept, heldIds } from "../party-storage.js";

/** @import { Versions } from "../copies/adding.js" */

const MOST_FAULTS_SHOWN = 5;

/** @type {{lines?: string[], is_bad?: boolean, taken?: number, is_not_saved?: boolean}} Of the last try. */
let report = {};
/** @type {Versions[]} */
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

/** @param {number} count */
function countTaken(count) {
  report.taken = (report.taken ?? 0) + count;
  draw();
}

function refusePasted() {
  throw new BadFile(_("The text is cut short, or is not a copy. Copy all of it again."));
}

/** @param {File} file */
async function open(file, isPasted = false) {
  differing = [];
  tell([_("Reading the file…")]);
  try {
    const json = await (isPasted ? jsonIn(file).catch(refusePasted) : jsonIn(file));
    const { added, same, others } = addMissing(readLeagueFile(json), isPasted);
    differing = others;
    tell([format(_("Parties added: %d."), added), ...(same ? [format(_("Already here: %d."), same)] : [])]);
    askToKeepStorage();
    askOfVersions(differing, countTaken);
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

/** @param {DOMStringMap} asked */
async function onTap(asked) {
  if ("download" in asked) {
    download();
    tell([]);
  }
  if ("saved" in asked) hearOfDownload(asked.saved === "yes");
  if ("share" in asked) await send();
  if ("compare" in asked) askOfVersions(differing, countTaken);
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

panels.set("copies", () => {
  const [copied, doubted] = [lastCopy(), doubtedDownload()];
  const markup = fill("pocket/copies.html", {
    ...report,
    title: _("Copies"),
    look_for: doubted && format(_("Look for %s among the downloads."), doubted.name),
    text: report.is_not_saved && leagueFile(),
    differing: differing.length,
    has_parties: liveKept().length,
    uncopied: uncopied().length,
    copied: copied && dayAndTime(new Date(copied), document.documentElement.lang).when,
    unreadable: heldIds().length - viewsOf(allKept()).length,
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
addEventListener("popstate", () => {
  if (!differing.length) report = {};
});
