// Puts this phone's own totals on a home page that was kept for when there is no signal.

import { loadSeason } from "./league/held-season.js";
import { itemsByParty } from "./outbox/by-party.js";
import { Outbox } from "./outbox/outbox.js";
import { sheetsOf } from "./outbox/sheets.js";
import { nextOf, viewOf } from "./outbox/view.js";
import { fill } from "./stencils.js";
import { KNOWN, keysAfter, SEASON } from "./storage.js";
import { _, format } from "./wording/catalog.js";
import { recordText } from "./wording/rounds.js";
import { rulesName } from "./wording/settings.js";

/** @import { View } from "./outbox/view.js" */

/**
 * The parties in play, newest first. With none, the last one, whose end screen starts the next.
 * @param {Outbox} outbox
 */
function tablesOf({ league, ledger: atTable }) {
  const told = [...sheetsOf(league), ...atTable.parties].sort((one, other) => one.at - other.at);
  const ledger = { ...atTable, parties: [...new Map(told.map((facts) => [facts.id, facts])).values()] };
  const [held, unsent] = [loadSeason(league), itemsByParty(ledger)];
  /** @param {View} view The season may have told since that it is over, or deleted. */
  const isOutdated = ({ id, facts, inPlay }) =>
    inPlay && held && facts.at < held.at && !(id in held.unfinished || unsent.has(id));
  const latest = [...new Set([...ledger.parties.map(({ id }) => id), ...unsent.keys()])]
    .flatMap((id) => viewOf(ledger, id) ?? [])
    .filter((view) => !(view.isDeleted || isOutdated(view)))
    .sort((one, other) => (other.facts.began ?? 0) - (one.facts.began ?? 0));
  const playing = latest.filter(({ inPlay }) => inPlay);
  const shown = playing.length ? playing : latest.filter((view) => !nextOf(ledger, view)).slice(0, 1);
  return shown.map(({ id, names, tally, rounds, facts, inPlay }) => ({
    address: `${league}p/${id}/`,
    sides: names.map((side, index) => ({ names: side, record: recordText(tally.shown, index) })),
    stage: inPlay ? format(_("Round %d"), rounds.length + 1) : _("The party is over"),
    rules: rulesName(facts.rules),
  }));
}

const section = /** @type {HTMLElement} */ (document.getElementById("tables"));
const leagues = [...new Set([KNOWN, SEASON].flatMap(keysAfter))].filter((league) =>
  document.querySelector(`a[href="${league}"]`),
);
const outboxes = leagues.map((league) => new Outbox(league));
section.innerHTML = fill("home/_kept_tables.html", { tables: outboxes.flatMap(tablesOf) }).html;
section.hidden = false;
section.classList.add("own");
addEventListener("online", () => location.reload());
