// Players: rename one in every party, merge two, and take a merge back.

import { toast } from "../../app.js";
import "../../party/panels/former-names.js";
import { ask } from "../../party/panels/open-question.js";
import { NAME_LENGTH, nameKey, textFault, tidy } from "../../party/panels/setup-form.js";
import { names as offered } from "../../party/players.js";
import { byId, panelQuery, panels, show, shownId } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { seatedIn } from "../merging/names.js";
import { forgetCached, liveKept, names, putEntries, storedParties } from "../party-storage.js";

/** @import { Entry } from "../merging/versions.js" */

/** By the key of each one's name. `met` has the keys of all who sat with them, and their own. */
function players() {
  forgetCached();
  /** @type {Map<string, {name: string, count: number, met: Set<string>}>} */
  const found = new Map();
  for (const seated of liveKept().map(({ party }) => seatedIn(party))) {
    const keys = seated.map(nameKey);
    for (const [chair, key] of keys.entries()) {
      const player = found.get(key) ?? { name: seated[chair], count: 0, met: new Set() };
      player.count += 1;
      for (const other of keys) player.met.add(other);
      found.set(key, player);
    }
  }
  return found;
}

/** @type {(old: string, value: {name: string, into?: string}) => Entry[]} */
function change(old, value) {
  const entries = names.changing(old, value, storedParties());
  putEntries(...entries);
  return entries;
}

/** @param {string} old */
function askToRename(old) {
  let name = old;
  const isAnothers = () => nameKey(name) !== nameKey(old) && players().has(nameKey(name));
  function isFree() {
    name = tidy(/** @type {HTMLInputElement} */ (byId("seat-1")).value);
    const haveMet = isAnothers() && players().get(nameKey(old))?.met.has(nameKey(name));
    const clash = haveMet ? format(_("%s is another player: the two have played in one party."), name) : "";
    const fault = name ? textFault(name, NAME_LENGTH) || clash : _("Enter a name.");
    if (fault) toast(fault);
    return !fault;
  }
  function rename() {
    if (isAnothers()) return askToMerge(old, name);
    if (name !== old) change(old, { name });
    toast(_("Saved."));
  }
  const choose = () => show(shownId(), { panel: `players?merge=${encodeURIComponent(old)}`, inPlace: true });
  const question = {
    title: _("Rename"),
    lines: [_("The name changes in every party.")],
    seats: [{ number: 1, name: old, label: _("Name") }],
    answers: [
      { title: _("Save"), act: rename },
      { title: _("Merge with another player"), act: choose },
    ],
  };
  ask(question, isFree);
}

/** @type {(one: string, other: string) => void} */
function askToMerge(one, other) {
  const [gone, stays] = [one, other].map((name) => players().get(nameKey(name)));
  if (!gone || !stays) return;
  const words = { old: gone.name, name: stays.name, count: gone.count, total: gone.count + stays.count };
  const merge = () => {
    show(shownId(), { panel: "players", inPlace: true });
    const entries = change(words.old, { name: words.old, into: names.idOf(words.name) });
    toast(_("The players are merged."), _("Take back"), () => takeBack(entries));
  };
  ask({
    title: format(_("Are %(old)s and %(name)s one person?"), words),
    lines: [
      format(_("Parties that pass from the name %(old)s to the name %(name)s: %(count)d."), words),
      format(_("The table will have one row, %(name)s. Parties in all: %(total)d."), words),
      _("You can take this back at any time, under “Players”."),
    ],
    answers: [
      { title: _("Merge"), act: merge },
      { title: _("Change nothing"), act: () => {} },
    ],
  });
}

/** @param {Entry[]} merges */
function takeBack(merges) {
  putEntries(...merges.map(({ kind, id, value }) => ({ kind, id, value: { name: value.name } })));
  toast(_("They are two players again. Parties played since the merge keep their names."));
}

// The New party form asks who is meant by one of these.
Object.defineProperty(offered, "formerNames", {
  get: () => names.formerNames().map(({ name, now }) => ({ name, holder: { id: 0, name: now } })),
});

panels.set("players", () => {
  const all = players();
  const merging = all.get(nameKey(panelQuery().get("merge") ?? ""));
  const labelOf = (/** @type {{from: string, to: string}} */ { from, to }) => `${from} → ${to}`;
  const merges = names.joinings(storedParties());
  const markup = fill("pocket/players.html", {
    title: merging ? format(_("Merge: %s"), merging.name) : _("Players"),
    merging,
    players: [...all.values()]
      .filter(({ name }) => !merging?.met.has(nameKey(name)))
      .sort((one, other) => one.name.localeCompare(other.name, "uk")),
    merges: merging ? [] : [...new Set(merges.map(labelOf))].sort(),
  });
  /** @param {DOMStringMap} asked */
  function onTap({ name, unmerge }) {
    if (unmerge) takeBack(merges.flatMap((each) => (labelOf(each) === unmerge ? each.undoing : [])));
    else if (name && merging) askToMerge(merging.name, name);
    else if (name) askToRename(name);
  }
  return { key: `players ${merging?.name}`, layout: String(merges.length), markup, onTap };
});
