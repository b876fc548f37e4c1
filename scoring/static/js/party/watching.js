// A watcher's party page, which Django draws. A TV has nobody to tap it, so it follows the table.

import { subject } from "../live.js";
import { unsentIn } from "../storage.js";
import { showDrawn } from "./sheet-view.js";

const newerParty = () => document.querySelector("#sequel, #earlier")?.getAttribute("href");
const shownParty = () =>
  document
    .getElementById("party-menu")
    ?.getAttribute("href")
    ?.replace(/menu\/$/, "");

// It is in the browser's history, so it outlasts a reload. Whoever opens an older party has none, and stays.
const isAtTable = () => Boolean(history.state?.isAtTable);

function follow() {
  const address = shownParty();
  if (address !== location.pathname || !(isAtTable() || newerParty())) {
    history.replaceState({ isAtTable: true }, "", address);
  }
  showDrawn({ isWatched: true });
}

subject.address = () => `${(isAtTable() && newerParty()) || shownParty()}live/`;
// Before htmx settles, so that what the new board asks for goes to its own party's address.
document.addEventListener("htmx:afterSwap", follow);
follow();

// Only the app shows what this phone has not sent.
if (unsentIn(location.pathname.replace(/p\/[^/]*\/$/, "")).length) location.replace("?app");
