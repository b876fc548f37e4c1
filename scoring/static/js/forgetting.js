// Forgetting a league, deleting it and being shut out all end here, once the server has done its part.

import { dropLeagues, leagueIn } from "./league/dropping.js";

/** The home page lists the leagues that admit this phone. A league's own page is here only to turn it away. */
const listed = document.querySelector("[data-leagues]")?.getAttribute("data-leagues")?.split(" ");

// A page that was kept for when there is no signal may be older than a league.
if (!("kept" in document.body.dataset)) {
  dropLeagues((league) =>
    listed ? !listed.includes(league.split("/")[2]) : league === leagueIn(location.pathname),
  );
}
