// Changes a stored party, so that the change can be taken back.

import { toast } from "../app.js";
import { _ } from "../wording/catalog.js";
import { readParty } from "./copies/league-reader.js";
import { BadFile } from "./copies/values.js";
import { viewOfKept } from "./parties.js";
import { freshKept, put } from "./party-storage.js";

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
