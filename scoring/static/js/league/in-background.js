// On a league's pages that Django draws: fetches the app and the season, for when there is no signal.

import { dropLeagues, leagueIn } from "./dropping.js";
import { catchUp, loadSeason } from "./held-season.js";
import { holdShell, keepShell, openInApp } from "./shell.js";

// A live page changes with every round, and thousands of phones may be watching it.
const AT_MOST_EVERY_MS = 10 * 60 * 1000;

const league = leagueIn(location.pathname);
let timer = 0;

function refresh() {
  timer = 0;
  return catchUp(league, loadSeason(league));
}

// With no service worker nothing outlasts the page, so only the one that every link leads to takes the trouble.
if (league && (navigator.serviceWorker || location.pathname === league)) {
  (navigator.serviceWorker ? keepShell : holdShell)(league);
  refresh();
  document.addEventListener("htmx:afterSettle", () => {
    timer = timer || setTimeout(refresh, AT_MOST_EVERY_MS);
  });
}
document.addEventListener("shut-out", () => dropLeagues((each) => each === league));

// The app can start the party by itself. The names and rules go there as they do to another kind of party.
document.addEventListener("htmx:sendError", ({ target: form }) => {
  if (!(form instanceof HTMLFormElement && form.matches("#new-party:not([data-keeps-id])"))) return;
  const address = new URL(`${league}new/?switch`, location.href);
  for (const [name, value] of new FormData(form)) {
    if (!["id", "csrfmiddlewaretoken"].includes(name)) address.searchParams.append(name, String(value));
  }
  openInApp(address);
});
