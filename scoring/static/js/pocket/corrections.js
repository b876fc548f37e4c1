// Changes a stored party. A correction can be taken back, and asks first if it would change the goat.

import { toast } from "../app.js";
import { outcome } from "../party/panels/question.js";
import { _ } from "../wording/catalog.js";
import { readParty } from "./copies/league-reader.js";
import { BadFile } from "./copies/values.js";
import { nextOf, readView, viewOfKept, withFacts } from "./parties.js";
import { freshKept, put } from "./party-storage.js";
import { ask } from "../party/panels/open-question.js";

/** @import { Tally } from "../rules/replay.js" */
/** @import { PocketView } from "./parties.js" */
/** @import { Kept } from "./party-storage.js" */
/** @typedef {(view: PocketView) => Kept} Edit It is given the party as it stands when the edit is made. */

/**
 * Gives a function that takes the change back.
 * @param {string} id
 * @param {Edit} edit
 */
export function change(id, edit) {
  const before = viewOfKept(freshKept(id));
  if (!before) return undefined;
  const after = { ...edit(before), changed: Date.now() };
  if (!putIfReadable(after)) return undefined;
  return () => {
    const isAsLeft = stateOf(freshKept(id)) === stateOf(after);
    if (isAsLeft) change(id, ({ kept }) => ({ ...before.kept, queue: kept.queue }));
    else toast(_("The party has changed since, so that cannot be taken back."));
  };
}

/** @param {Kept | null} kept */
const stateOf = (kept) => JSON.stringify([kept?.party, Boolean(kept?.deleted)]);

/**
 * Stores it, or else says why it could not be read back.
 * @param {Kept} kept
 */
export function putIfReadable(kept) {
  try {
    readParty(JSON.parse(JSON.stringify(kept.party)));
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    toast(error.message);
    return false;
  }
  put(kept);
  return true;
}

/**
 * @param {string} id
 * @param {Edit} edit
 * @param {string} said
 */
export function changeAndSay(id, edit, said) {
  const takeBack = change(id, edit);
  if (takeBack) toast(said, _("Take back"), takeBack);
}

/**
 * @param {string} id
 * @param {Edit} edit
 * @param {string} said
 * @param {boolean} showsTotals It asks whenever the totals would change.
 */
export function correct(id, edit, said, showsTotals = false) {
  const before = viewOfKept(freshKept(id));
  if (!before) return;
  const after = readView(edit(before));
  const [was, now] = [before.tally, after.tally];
  const changesGoat = String(was.goats) !== String(now.goats);
  if (!changesGoat && !(showsTotals && String(was.score.written) !== String(now.score.written))) {
    changeAndSay(id, edit, said);
    return;
  }
  /** @type {Edit} */
  const keepingResult = (view) => withFacts(edit(view), { result: was.score.written });
  const asPlayed = outcome(before, was);
  const keep = {
    title: _("Apply, but keep the result as played"),
    ...asPlayed,
    act: () => changeAndSay(id, keepingResult, said),
  };
  ask({
    title: changesGoat ? titleOf(was, now) : _("Before and after"),
    lines: was.over && after.inPlay && nextOf(id) ? [_("The next party has already started")] : [],
    answers: [
      { title: _("Apply"), ...outcome(after, now), act: () => changeAndSay(id, edit, said) },
      ...(was.over && was.records && !was.isEarly && !before.facts.result ? [keep] : []),
      { title: _("Change nothing"), ...asPlayed, act: () => {} },
    ],
  });
}

/**
 * @param {Tally} was
 * @param {Tally} now
 */
function titleOf(was, now) {
  if (!now.over) return now.isEarly ? _("The records are level: no goat") : _("This reopens the party");
  return was.over ? _("This changes the goat") : _("This ends the party");
}
