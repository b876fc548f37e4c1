// The New party form, opened in place after the goat, so that any party can start with no signal.

import "../../new-party.js";
import "../../start-bar.js";
import { presetOf } from "../../rules/settings.js";
import { startParty } from "../acts.js";
import { byId, draw, outbox, panels, shownView } from "../table.js";
import "./frame.js";
import { nameKey, readSetup } from "./setup-form.js";

/** @import { Player } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */
/** @import { Panel } from "../table.js" */

const form = /** @type {HTMLFormElement} */ (byId("new-party"));
/** @type {Player[]} */
const roster = JSON.parse(byId("players").textContent ?? "");

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** The league as the page was told of it, then whoever has sat down since. */
function knownPlayers() {
  const { parties, items } = outbox.ledger;
  const starts = items.filter((item) => item.kind === "start");
  const seated = [...starts, ...parties].flatMap(({ seats }) => seats.flat());
  return new Map([...seated, ...roster].map((player) => [nameKey(player.name), player]));
}

/** @param {Player[]} players */
function offer(players) {
  const options = players.map(({ name }) => Object.assign(document.createElement("option"), { value: name }));
  byId("known-players").textContent = "";
  byId("known-players").append(...options);

  const chips = Array.from(form.querySelectorAll("button.chip"));
  const isNewcomer = (/** @type {Player} */ { name }) =>
    !roster.some((known) => known.name === name) && !chips.some((chip) => chip.textContent === name);
  for (const { name } of players.filter(isNewcomer)) {
    chips[0]?.parentElement?.append(Object.assign(chips[0].cloneNode(), { value: name, textContent: name }));
  }
}

/**
 * @param {View} view
 * @param {string[]} staying
 */
function prepare({ facts, table }, staying) {
  const preset = presetOf(facts.rules) ?? "own";
  const names = Object.fromEntries([1, 2, 3, 4].map((chair) => [`name${chair}`, staying[chair - 1]]));
  const values = {
    ...facts.rules,
    ...names,
    preset,
    filled_from: preset,
    mode: table.pairs ? "pairs" : "alone",
  };
  for (const [name, value] of Object.entries(values)) field(name).value = String(value ?? "");
  offer([...knownPlayers().values()]);
  showErrors({});
  field("name1").dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Record<string, string>} errors */
function showErrors(errors) {
  for (const old of Array.from(form.querySelectorAll(".error"))) old.remove();
  for (const old of Array.from(form.querySelectorAll("[aria-invalid]"))) old.removeAttribute("aria-invalid");
  for (const [name, message] of Object.entries(errors).reverse()) {
    const error = Object.assign(document.createElement("p"), { className: "error", textContent: message });
    error.setAttribute("role", "alert");
    field(name).after(error);
    field(name).setAttribute("aria-invalid", "true");
    field(name).closest("details")?.setAttribute("open", "");
    field(name).focus();
    error.scrollIntoView({ block: "center" });
  }
}

/**
 * @param {string} key
 * @param {(view: View) => string[]} staying
 * @returns {() => Panel | null}
 */
const panel = (key, staying) => () => {
  const view = shownView();
  if (!view?.facts.canScore) return null;
  return {
    key: `${key} ${view.id}`,
    section: byId("next-party"),
    onOpen: () => prepare(view, staying(view)),
  };
};

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const view = shownView();
  if (!view || byId("next-party").hidden) return;
  const { setup, errors } = readSetup((name) => field(name).value, view.facts.rules, knownPlayers());
  showErrors(errors);
  if (setup) startParty(view.id, setup, true);
});
panels.set(
  "new",
  panel("new", () => []),
);
panels.set(
  "winners",
  panel("winners", ({ names, tally }) => names.filter((_names, side) => !tally.goats.includes(side)).flat()),
);
draw();
