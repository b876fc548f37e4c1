// Renames a player in every party. A name that another player has makes the two one.

import { toast } from "../../app.js";
import { ask } from "../../party/panels/open-question.js";
import { NAME_LENGTH, nameKey, textFault, tidy } from "../../party/panels/setup-form.js";
import { byId } from "../../party/table.js";
import { _, format } from "../../wording/catalog.js";
import { withTournaments } from "../copies/tournaments.js";
import { storedRound, viewsOf, withFacts } from "../parties.js";
import { allKept, forgetCached, note, noteOf, put } from "../party-storage.js";

/** @import { PocketView } from "../parties.js" */

/**
 * @param {PocketView} view
 * @param {string} name
 */
const seats = ({ names }, name) => names.flat().some((each) => nameKey(each) === nameKey(name));

/** @param {(names: string[]) => string[]} respelt */
function renameInQueues(respelt) {
  for (const { kept } of viewsOf(allKept())) {
    if (!kept.queue) continue;
    const waiting = respelt(kept.queue.waiting);
    const queue = { ...kept.queue, waiting, leaving: respelt(kept.queue.leaving) };
    if (JSON.stringify(queue) !== JSON.stringify(kept.queue)) put({ ...kept, queue });
  }
}

/** @param {string} old */
export function askToRename(old) {
  let name = old;
  const theirs = () => viewsOf(allKept()).filter((view) => seats(view, old));
  function isFree() {
    forgetCached();
    name = tidy(/** @type {HTMLInputElement} */ (byId("seat-1")).value);
    const haveMet = nameKey(name) !== nameKey(old) && theirs().some((view) => seats(view, name));
    const clash = haveMet ? format(_("%s is another player: the two have played in one party."), name) : "";
    const fault = name ? textFault(name, NAME_LENGTH) || clash : _("Enter a name.");
    if (fault) toast(fault);
    return !fault;
  }
  function rename() {
    /** @param {string[]} names */
    const respelt = (names) => [
      ...new Set(names.map((each) => (nameKey(each) === nameKey(old) ? name : each))),
    ];
    const renamed = theirs().map(({ kept, names, rounds }) => {
      const sides = names.map(respelt);
      const stored = rounds.map(({ played }, index) => storedRound(played, sides, kept.party.rounds[index]));
      return { ...withFacts(kept, { sides, rounds: stored }), changed: Date.now() };
    });
    put(...renamed);
    renameInQueues(respelt);
    const { top } = noteOf("league");
    if (top)
      note("league", {
        top: withTournaments(top, ["entrants", "for", "player"], (each) => respelt([each])[0]),
      });
    toast(_("Saved."));
  }
  const question = {
    title: _("Rename"),
    lines: [_("The name changes in every party. Another player’s name makes the two one player, for good.")],
    seats: [{ number: 1, name: old, label: _("Name") }],
    answers: [{ title: _("Save"), act: rename }],
  };
  ask(question, isFree);
}
