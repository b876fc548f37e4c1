// Finds the players whom a league has renamed, so that its export does not differ in each of their parties.

import { nameKey } from "../../party/panels/setup-form.js";
import { seatedIn } from "../merging/names.js";
import { heldKept } from "../party-storage.js";
import { uuidIn } from "./values.js";

/**
 * By the pocket's name, the league's. Only a seat in a party that both have shows that they are one person.
 * @param {Record<string, any>} file It has been checked.
 * @returns {Map<string, string>}
 */
export function renamedInLeague({ pocket, players, parties }) {
  // A pocket only passes a league's list of players on, and has its own word on names.
  const listed = pocket ? [] : (players ?? []);
  const holders = new Map();
  for (const { name, former_names } of listed) {
    for (const former of former_names ?? []) holders.set(nameKey(former), nameKey(name));
  }
  const renamed = new Map();
  for (const party of holders.size ? parties : []) {
    const [held, theirs] = [heldKept(uuidIn(party.id)), seatedIn(party)];
    for (const [chair, name] of (held ? seatedIn(held.party) : []).entries()) {
      if (holders.get(nameKey(name)) === nameKey(theirs[chair] ?? "")) renamed.set(name, theirs[chair]);
    }
  }
  return renamed;
}
