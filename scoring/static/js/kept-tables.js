// Puts this phone's own totals on a home page that was kept for when there is no signal.

import { Outbox } from "./outbox/outbox.js";
import { nextOf, viewOf } from "./outbox/view.js";
import { fill } from "./stencils.js";
import { KNOWN, keysAfter } from "./storage.js";
import { _, format } from "./wording/catalog.js";
import { recordText } from "./wording/rounds.js";
import { rulesName } from "./wording/settings.js";

/**
 * The parties in play, newest first. With none, the last one, whose end screen starts the next.
 * @param {Outbox} outbox
 */
function tablesOf({ league, ledger }) {
  const ids = new Set([...ledger.parties.map(({ id }) => id), ...ledger.items.map(({ party }) => party)]);
  const views = [...ids].flatMap((id) => viewOf(ledger, id) ?? []).filter((view) => !view.isDeleted);
  const latest = [...new Map(views.map((view) => [view.id, view])).values()].reverse();
  const playing = latest.filter(({ inPlay }) => inPlay);
  const shown = playing.length ? playing : latest.filter((view) => !nextOf(ledger, view)).slice(0, 1);
  return shown.map(({ id, names, tally, rounds, facts, inPlay }) => ({
    address: `${league}p/${id}/`,
    sides: names.map((side, index) => ({ names: side, record: recordText(tally.records, index) })),
    stage: inPlay ? format(_("Round %d"), rounds.length + 1) : _("The party is over"),
    rules: rulesName(facts.rules),
  }));
}

const section = /** @type {HTMLElement} */ (document.getElementById("tables"));
const leagues = keysAfter(KNOWN).filter((league) => document.querySelector(`a[href="${league}"]`));
const outboxes = leagues.map((league) => new Outbox(league));
section.innerHTML = fill("home/_kept_tables.html", { tables: outboxes.flatMap(tablesOf) }).html;
section.hidden = false;
section.classList.add("own");
addEventListener("online", () => location.reload());
