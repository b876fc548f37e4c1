// Adds what a copy has and the pocket lacks. It knows a party again as transfer/planning/plan.py does.

import { nameKey } from "../../party/panels/setup-form.js";
import { newId } from "../../storage.js";
import { _ } from "../../wording/catalog.js";
import { readView, viewsOf, withFacts } from "../parties.js";
import { addAll, allKept, heldIds, newRoundId, note, noteOf } from "../party-storage.js";
import { withTournaments } from "./tournaments.js";
import { BadFile, uuidIn } from "./values.js";
import { unlikeLines } from "./versions.js";

/** @import { PocketView } from "../parties.js" */
/** @import { FileParty } from "../party-storage.js" */
/** @typedef {{id: string, inFile: PocketView}} Versions `id` is the pocket's. The file may have another. */

/**
 * When it began and who scored what, or who was the goat, whichever way round the sides are written.
 * @param {PocketView} view
 */
function likenessOf({ began, isTimed, kept, names, tally }) {
  const fateOf = (/** @type {number} */ side) => tally.records?.[side] ?? side === kept.party.goat;
  const sides = names.map((players, side) => `${players.map(nameKey).sort()}=${fateOf(side)}`);
  return [isTimed ? began.getTime() : kept.party.started, ...sides.sort()].join(" ");
}

/**
 * @param {FileParty} party
 * @param {number} [changed]
 */
function arriving(party, changed) {
  const id = uuidIn(party.id);
  const view = readView({
    party: { ...party, id: id ?? newId() },
    roundIds: (party.rounds ?? []).map(newRoundId),
    changed,
  });
  if (!id) view.kept.origin = likenessOf(view);
  return view;
}

/**
 * By the id in the file, the id in the pocket: the same one, or else that of a party that looks the same.
 * @param {PocketView[]} inFile
 */
function matchesFor(inFile) {
  const held = new Set(heldIds());
  const matches = new Map(inFile.filter(({ id }) => held.has(id)).map(({ id }) => [id, id]));
  /** @type {Map<string, string[]>} */
  const spare = new Map();
  for (const view of viewsOf(allKept()).filter(({ id }) => !matches.has(id))) {
    const likeness = view.kept.origin ?? likenessOf(view);
    spare.set(likeness, [...(spare.get(likeness) ?? []), view.id]);
  }
  for (const view of inFile.filter(({ id }) => !matches.has(id))) {
    const alike = spare.get(likenessOf(view))?.shift();
    if (alike) matches.set(view.id, alike);
  }
  return matches;
}

/**
 * @param {{parties: FileParty[], [key: string]: unknown}} file It has been checked.
 * @param {boolean} isPasted Then no file holds its parties, so they still need a copy.
 */
export function addMissing({ parties, format: _format, version: _version, ...top }, isPasted) {
  const inFile = parties.map((party) => arriving(party, isPasted ? Date.now() : undefined));
  const matches = matchesFor(inFile);
  const missing = inFile
    .filter(({ id }) => !matches.has(id))
    .map(({ kept }) => {
      const follows = uuidIn(kept.party.follows);
      return follows ? withFacts(kept, { follows: matches.get(follows) ?? follows }) : kept;
    });
  if (!addAll(missing)) throw new BadFile(_("The browser has no room for these parties. A server has."));
  const passedOn = withTournaments(
    top,
    ["parties"],
    (id) => matches.get(uuidIn(id) ?? "") ?? uuidIn(id) ?? id,
  );
  note("league", { top: { ...noteOf("league").top, ...passedOn } });

  const here = new Map(viewsOf(allKept()).map((view) => [view.id, view]));
  const others = inFile.flatMap((view) => {
    const known = here.get(matches.get(view.id) ?? "");
    return known && unlikeLines(known, view).length ? { id: known.id, inFile: view } : [];
  });
  return { added: missing.length, same: matches.size - others.length, others: others.reverse() };
}
