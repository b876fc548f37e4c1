// Keeps the season up to date while the app is open.

import { lastHeardOf } from "../outbox/outbox.js";
import { outbox } from "../party/outbox-keeper.js";
import { names } from "../party/players.js";
import { leagueSeen } from "../party/server.js";
import { draw, onDraw, opening, shownPanel, shownView } from "../party/table.js";
import { hasSignal } from "../polling.js";
import { SEASON } from "../storage.js";
import { dropLeagues } from "./dropping.js";
import { catchUp, loadSeason } from "./held-season.js";
import { keepShell } from "./shell.js";

/** @import { HeldSeason } from "./held-season.js" */

// An outbox that is being emptied brings one occasion after another.
const QUIET_MS = 1500;
const RETRY_MS = 10000;

/** @type {HeldSeason | null | undefined} */
let held;
let [occasion, timer, isAsking, isDue] = ["", 0, false, true];

export function heldSeason() {
  if (held === undefined) held = loadSeason(opening.league);
  return held;
}

/** What the rest of the app needs of it: the names, the rights and the clocks. */
function adopt(season = heldSeason()) {
  held = season;
  if (!season) return;
  const { at, ahead, zoneAhead, league, roster } = season;
  Object.assign(names, roster.offered);
  opening.leagueName = league.name || opening.leagueName;
  const { canScore, lostRights } = league;
  outbox.known = { ...outbox.known, league: { at, ahead, zoneAhead, canScore, lostRights } };
}

async function refresh() {
  if (isAsking || !isDue) return;
  [isAsking, isDue] = [true, false];
  const season = hasSignal() && !document.hidden ? await catchUp(opening.league, heldSeason()) : null;
  isAsking = false;
  if (season) {
    adopt(season);
    draw();
  }
  // Each try of a phone that is shut out may count as a wrong link.
  if (!season && !document.body.matches(".shut-out")) isDue = true;
  if (isDue) refreshIn(season ? QUIET_MS : RETRY_MS);
}

/** @param {number} milliseconds */
function refreshIn(milliseconds) {
  isDue = true;
  clearTimeout(timer);
  timer = setTimeout(refresh, milliseconds);
}

/** Not after every round, but when a party ends or is corrected, a name changes, or the table is opened. */
function occasionNow() {
  const view = shownView();
  const [epoch] = view?.facts.seen.split("-") ?? [];
  const ofParty = view && [view.id, epoch, view.inPlay || view.facts.revision];
  const isReading = ["standings", "history"].includes(shownPanel());
  return [lastHeardOf(outbox.known)?.id, ofParty ?? leagueSeen(), isReading].join();
}

export function keepSeasonFresh() {
  // A page that has come from the server has newer names.
  if ("kept" in document.body.dataset || !opening.facts) adopt();
  occasion = occasionNow();
  onDraw(() => {
    const before = occasion;
    occasion = occasionNow();
    if (occasion !== before) refreshIn(QUIET_MS);
  });
  document.addEventListener("reconnected", () => refreshIn(QUIET_MS));
  document.addEventListener("shut-out", () => {
    held = null;
    dropLeagues((league) => league === opening.league, shownView()?.id);
    draw();
  });
  addEventListener("storage", ({ key }) => {
    if (key === SEASON + opening.league) held = undefined;
  });
  keepShell(opening.league, { anew: true });
  refresh();
}
