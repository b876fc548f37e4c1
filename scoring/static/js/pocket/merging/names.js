// Who is called what. A stored party seats ids, and an id is the name under which its person first played.
// Renaming and merging change only a player's entry, so they never conflict with a change to a party.

import { NAME_LENGTH, nameKey, tidy } from "../../party/panels/setup-form.js";

/** @import { FileParty } from "../party-storage.js" */
/** @import { Entry } from "./versions.js" */
/** @typedef {ReturnType<typeof namesFrom>} Names */

/** Whoever takes a name that another has given up gets a number after this. No name can hold it. */
const NUMBERED = "\n";

/** @param {string} id */
export const playerKey = (id) => id.split(NUMBERED).map(nameKey).join(NUMBERED);

/**
 * @param {FileParty} party
 * @returns {string[]}
 */
export const seatedIn = ({ sides }) =>
  [sides]
    .flat(2)
    .filter((name) => name !== null)
    .map(String);

/**
 * @param {FileParty} party
 * @param {string[]} names One for each seat.
 * @returns {FileParty}
 */
export function withNames(party, names) {
  const old = seatedIn(party);
  if (old.every((name, chair) => name === names[chair])) return party;
  const [keys, left] = [old.map(playerKey), [...names]];
  const sides = party.sides.map((/** @type {string[]} */ side) => left.splice(0, side.length));
  const rounds = party.rounds?.map((/** @type {{player?: string}} */ round) =>
    round.player ? { ...round, player: names[keys.indexOf(playerKey(round.player))] } : round,
  );
  return { ...party, sides, rounds };
}

/**
 * A name that is in two seats gets its seat's number in the second, so that the party opens.
 * @param {string[]} names
 */
export function numberedApart(names) {
  const keys = names.map(nameKey);
  return names.map((name, chair) =>
    keys.indexOf(keys[chair]) < chair ? `${[...name].slice(0, NAME_LENGTH - 2).join("")} ${chair + 1}` : name,
  );
}

/** @param {Entry[]} entries A player's value has a `name`, and `into` if they were merged into another. */
export function namesFrom(entries) {
  const players = new Map(
    entries.filter(({ kind }) => kind === "player").map(({ id, value }) => [id, value]),
  );

  /** @type {(id: string) => string} */
  const ownName = (id) => players.get(playerKey(id))?.name ?? id.split(NUMBERED)[0];

  /** @type {(id: string, passed?: string[]) => string} The one whom all merges lead to. */
  function mainId(id, passed = []) {
    const key = playerKey(id);
    // Two phones may each have merged one of a pair into the other.
    if (passed.includes(key)) return passed.slice(passed.indexOf(key)).sort()[0];
    const into = players.get(key)?.into;
    return into ? mainId(into, [...passed, key]) : id;
  }

  /** @param {string} id */
  const nameOf = (id) => ownName(mainId(id));

  /** @param {string} id */
  const isMerged = (id) => playerKey(mainId(id)) !== playerKey(id);

  /** @param {string} name As it is typed today. */
  function idOf(name) {
    const known = [...players.keys()].sort().find((id) => nameKey(nameOf(id)) === nameKey(name));
    if (known) return mainId(known);
    let id = tidy(name);
    for (let number = 2; players.has(playerKey(id)); number++) id = tidy(name) + NUMBERED + number;
    return id;
  }

  /** @param {FileParty} party As it is stored. Two who were merged elsewhere, and met in it, stay two. */
  function shown(party) {
    if (!players.size) return party;
    const ids = seatedIn(party);
    const keys = ids.map((id) => nameKey(nameOf(id)));
    const isTwice = (/** @type {string} */ key) => keys.indexOf(key) !== keys.lastIndexOf(key);
    return withNames(
      party,
      numberedApart(ids.map((id, chair) => (isTwice(keys[chair]) ? ownName : nameOf)(id))),
    );
  }

  /**
   * @param {FileParty} party As it is shown.
   * @param {FileParty} [before] As it was stored. Whoever sat in it keeps their id.
   */
  function stored(party, before) {
    if (!players.size) return party;
    const [ids, names] = before ? [seatedIn(before), seatedIn(shown(before))] : [[], []];
    return withNames(
      party,
      seatedIn(party).map((name) => ids[names.indexOf(name)] ?? idOf(name)),
    );
  }

  /**
   * The entries that give a player another name, or make them part of the player who has it.
   * @param {string} old
   * @param {{name: string, into?: string}} value
   * @param {FileParty[]} parties As they are stored.
   * @returns {Entry[]}
   */
  function changing(old, value, parties) {
    const seated = [...new Set(parties.flatMap(seatedIn))];
    const isCalled = (/** @type {string} */ name) => nameKey(name) === nameKey(old);
    const met = seated.filter((id) => isMerged(id) && isCalled(ownName(id))).map(playerKey);
    // One who was merged shows under their own name only where they met the other.
    if (met.length && !seated.map(nameOf).some(isCalled)) {
      return [...new Set(met)].map((id) => ({ kind: "player", id, value: { ...players.get(id), ...value } }));
    }
    const theirs = [idOf(old), ...seated].filter((id) => isCalled(nameOf(id)));
    return [...new Set(theirs.map((id) => playerKey(mainId(id))))].map((id) => ({
      kind: "player",
      id,
      value,
    }));
  }

  /**
   * Those who count as another player, each with the entries that would set them apart again. Two phones can
   * also give two people one name, and then it is a renaming that is taken back.
   * @param {FileParty[]} parties As they are stored.
   * @returns {{from: string, to: string, undoing: Entry[]}[]}
   */
  function joinings(parties) {
    const seated = new Map(parties.flatMap(seatedIn).map((id) => [playerKey(id), id.split(NUMBERED)[0]]));
    const mains = [...new Set([...seated.keys()].map((id) => playerKey(mainId(id))))];
    /** @type {(id: string, name: string) => Entry} */
    const alone = (id, name) => ({ kind: "player", id, value: { name } });
    return [...players].flatMap(([id, { name, into }]) => {
      const [to, first] = [nameOf(id), seated.get(id) ?? name];
      if (isMerged(id)) {
        // Each of the two may have been merged into the other.
        const main = playerKey(mainId(id));
        const back = players.get(main)?.into ? [alone(main, to)] : [];
        return name === to ? [] : { from: name, to, undoing: [alone(id, name), ...back] };
      }
      const isShared = mains.filter((each) => nameKey(nameOf(each)) === nameKey(to)).length > 1;
      const isRenamed = !into && nameKey(first) !== nameKey(to);
      return isShared && isRenamed ? { from: first, to, undoing: [alone(id, first)] } : [];
    });
  }

  /** The names that people have given up. */
  const formerNames = () =>
    [...players]
      .map(([id, { name, into }]) => ({ name: into ? name : id.split(NUMBERED)[0], now: nameOf(id) }))
      .filter(({ name, now }) => nameKey(name) !== nameKey(now));

  return { nameOf, idOf, isMerged, shown, stored, changing, joinings, formerNames };
}
