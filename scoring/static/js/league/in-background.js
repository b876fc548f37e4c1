// On a league's pages that Django draws: fetches the app and the season, for when there is no signal.

import { dropLeagues, leagueIn } from "./dropping.js";
import { catchUp, loadSeason } from "./held-season.js";
import { keepShell } from "./shell.js";

// A live page changes with every round, and thousands of phones may be watching it.
const AT_MOST_EVERY_MS = 10 * 60 * 1000;

const league = leagueIn(location.pathname);
let timer = 0;

function refresh() {
  timer = 0;
  return catchUp(league, loadSeason(league));
}

// With no service worker, as on plain HTTP, only a page of the app can use them, and it fetches its own.
if (league && navigator.serviceWorker) {
  keepShell(league);
  refresh();
  document.addEventListener("htmx:afterSettle", () => {
    timer = timer || setTimeout(refresh, AT_MOST_EVERY_MS);
  });
}
document.addEventListener("shut-out", () => dropLeagues((each) => each === league));
