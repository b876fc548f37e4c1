// Seasons: name one with its first and last day, change it, or remove it.

import { toast } from "../../app.js";
import { dayInWords } from "../../evening/wording.js";
import { nameKey } from "../../party/panels/setup-form.js";
import { byId, closePanel, keeper, panelQuery, panels, show, shownId } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import { seasonEntry } from "../copies/entries.js";
import { asMoment, asName, BadFile } from "../copies/values.js";
import { forgetCached, liveSeasons, putEntries } from "../party-storage.js";

/** @import { FileSeason } from "../copies/entries.js" */
/** @import { Entry } from "../merging/versions.js" */

/** @param {FileSeason} season */
export const daysOf = ({ from, to }) => `${dayInWords(from)} – ${dayInWords(to)}`;

/** @type {(season: Entry) => Entry} */
const removed = ({ kind, id }) => ({ kind, id, deleted: true });

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (byId(`season-${name}`));

/**
 * Null if it is wrong, and then the field says why.
 * @param {Entry} [old]
 */
function typedSeason(old) {
  const [name, from, to] = ["name", "from", "to"].map((each) => field(each).value);
  const isTaken = liveSeasons().some(({ id }) => id === nameKey(name) && id !== old?.id);
  const [noDay, backwards] = [_("Choose a day."), _("The period ends before it begins.")];
  const faults = Object.entries({
    name:
      (name.trim() ? faultIn(asName, name) : _("Name the season.")) ||
      (isTaken ? _("There is a season with this name already.") : ""),
    from: faultIn(asMoment, from) && noDay,
    to: (faultIn(asMoment, to) && noDay) || (from > to ? backwards : ""),
  });
  for (const [each, fault] of faults.reverse()) {
    byId(`season-${each}-error`).textContent = fault;
    field(each).setAttribute("aria-invalid", String(Boolean(fault)));
    if (fault) field(each).focus();
  }
  return faults.some(([, fault]) => fault) ? null : seasonEntry({ ...old?.value, name, from, to });
}

/** @type {(read: (text: string) => unknown, text: string) => string} */
function faultIn(read, text) {
  try {
    read(text);
    return "";
  } catch (error) {
    if (error instanceof BadFile) return error.message;
    throw error;
  }
}

/** @param {Entry} [old] */
function formPanel(old) {
  const today = keeper.today();
  const { name, from, to } = old?.value ?? { name: "", from: today, to: `${today.slice(0, 4)}-12-31` };
  const markup = fill("pocket/season.html", {
    title: old ? name : _("New season"),
    is_held: old,
    fields: [
      { id: "season-name", label: _("Name of the season"), type: "text", value: name },
      { id: "season-from", label: _("First day"), type: "date", value: from },
      { id: "season-to", label: _("Last day"), type: "date", value: to },
    ],
  });
  /** @param {DOMStringMap} asked */
  function onTap(asked) {
    forgetCached();
    const typed = "saveSeason" in asked && typedSeason(old);
    if (!typed && !(old && "removeSeason" in asked)) return;
    closePanel();
    // A season goes by its name, so under a new name it is another.
    if (old && !(typed && typed.id === old.id)) putEntries(removed(old));
    if (typed) putEntries(typed);
    else if (old) toast(_("The season is removed. Its parties stay."), _("Take back"), () => putEntries(old));
  }
  return { key: `season ${old?.id}`, markup, onTap };
}

panels.set("seasons", () => {
  const chosen = panelQuery().get("change");
  if (chosen !== null) return formPanel(liveSeasons().find(({ id }) => id === chosen));
  const seasons = liveSeasons().map(({ id, value }) => ({ id, name: value.name, days: daysOf(value) }));
  /** @param {DOMStringMap} asked */
  function onTap({ season }) {
    if (season !== undefined) show(shownId(), { panel: `seasons?change=${encodeURIComponent(season)}` });
  }
  return { key: "seasons", markup: fill("pocket/seasons.html", { title: _("Seasons"), seasons }), onTap };
});
