// The New party form, opened in place after the goat, so that any party can start with no signal.

import "../../new-party.js";
import { followSettings, offerPresets } from "../../presets.js";
import { rulesFromJson } from "../../rules/settings.js";
import { keyOf } from "../../season/people.js";
import { _, format } from "../../wording/catalog.js";
import { dayText, peopleIn } from "../../wording/rounds.js";
import { startParty } from "../buttons.js";
import { namesOffered } from "../evening/next-seats.js";
import { knownPlayers, names as league } from "../players.js";
import { byId, keeper, panels, shownView } from "../table.js";
import "./frame.js";
import { CHAIRS, MOST_NAMED_RULES, readSetup } from "./setup-form.js";

/** @import { Player, Setup } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */
/** @import { Rules } from "../../rules/rounds.js" */
/** @import { Panel } from "../table.js" */

/**
 * @typedef {object} Use What the form is open for.
 * @property {Rules} rules
 * @property {boolean} inPairs
 * @property {string[]} names
 * @property {Map<string, Player>} [known] Whom the names are matched to, if not all known players.
 * @property {boolean} [needsNames]
 * @property {boolean} [isOver] The party has been played.
 * @property {boolean} [corrects] It changes a party, and starts none.
 * @property {boolean} [showsRules]
 * @property {string} [hint] On the names.
 * @property {boolean} [keepsTyped] What the form holds from its last use stays.
 * @property {boolean} [asksDay]
 * @property {string} [title] With its `button`, if it does more than start a party.
 * @property {string} [button]
 * @property {(setup: Setup) => void} onSubmit
 */

const MOST_CHIPS = 16; // Of the league's players, and as many again of others.

const form = /** @type {HTMLFormElement} */ (byId("new-party"));

/** @type {Use | undefined} */
let use;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {Player[]} players */
function offer(players) {
  const options = players.map(({ name }) => Object.assign(document.createElement("option"), { value: name }));
  byId("known-players").textContent = "";
  byId("known-players").append(...options);

  const others = players.filter(({ name }) => !league.players.some((player) => player.name === name));
  const chips = [...league.players.slice(0, MOST_CHIPS), ...others.slice(0, MOST_CHIPS)].map(({ name }) =>
    Object.assign(document.createElement("button"), {
      type: "button",
      className: "chip",
      value: name,
      textContent: name,
    }),
  );
  const box = /** @type {Element} */ (form.querySelector(".chips"));
  box.textContent = "";
  box.append(...chips);
  field("name1").dispatchEvent(new Event("input", { bubbles: true }));
}

export function emptyChairs() {
  for (const chair of CHAIRS) field(chair).value = "";
  offer([...knownPlayers().values()]);
}

export const dayField = field("day");

/** Null if it is no day on which a party can have been played, and then the field says why. */
export function typedDay() {
  const day = dayField.value;
  const future = day > keeper.today() && format(_("The date %s is in the future."), dayText(day));
  const fault = /^(19|20|21)\d\d-\d\d-\d\d$/.test(day) ? future : _("Enter the date.");
  if (fault) showErrors({ day: fault });
  return fault ? null : day;
}

/** @param {Use} use */
function label({ title, button = _("Start"), asksDay, hint, corrects, showsRules, isOver }) {
  const [heading, submit] = Array.from(byId("next-party").querySelectorAll(".panel-head h2, [type=submit]"));
  heading.textContent = title ?? _("New party");
  submit.textContent = button;
  byId("day-field").hidden = !asksDay;
  const legend = /** @type {Text} */ (byId("names-hint").previousSibling);
  legend.data = `${isOver ? _("Who played?") : _("Who is playing?")} `;
  byId("names-hint").textContent = hint ?? (title ? "" : _("Names can wait."));
  byId("rule-choices").toggleAttribute("open", Boolean(showsRules));
  form.toggleAttribute("data-corrects", Boolean(corrects));
  byId("other-kinds").hidden = Boolean(title);
}

/** @param {Use} use */
function fillIn({ rules, inPairs, names }) {
  const values = {
    ...rules,
    ...Object.fromEntries(CHAIRS.map((chair, place) => [chair, names[place]])),
    mode: inPairs ? "pairs" : "alone",
  };
  for (const [name, value] of Object.entries(values)) field(name).value = String(value ?? "");
}

/** Each as it was last played by. */
function namedRules() {
  const named = keeper.playedRules().filter(({ name }) => name);
  const keys = named.map(({ name }) => keyOf(name));
  return [...new Set(keys)].slice(0, MOST_NAMED_RULES).map((key) => rulesFromJson(named[keys.indexOf(key)]));
}

/** @param {Record<string, string>} errors */
export function showErrors(errors) {
  for (const old of Array.from(byId("next-party").querySelectorAll(".error"))) old.remove();
  for (const old of Array.from(form.elements)) old.removeAttribute("aria-invalid");
  for (const [name, message] of Object.entries(errors).reverse()) {
    const error = Object.assign(document.createElement("p"), { className: "error", textContent: message });
    error.setAttribute("role", "alert");
    field(name).after(error);
    field(name).setAttribute("aria-invalid", "true");
    for (const fold of Array.from(form.querySelectorAll("details")))
      if (fold.contains(error)) fold.open = true;
    field(name).focus();
    error.scrollIntoView({ block: "center" });
  }
}

/**
 * @param {string} key
 * @param {() => Use} useOf It is asked when the form opens.
 * @returns {Panel}
 */
export const formPanel = (key, useOf) => ({
  key,
  section: byId("next-party"),
  onOpen() {
    const wasUsed = use !== undefined;
    use = useOf();
    if (!(use.keepsTyped && wasUsed)) fillIn(use);
    offerPresets(form, namedRules());
    followSettings(form);
    label(use);
    showErrors({});
    offer([...knownPlayers().values()]);
  },
});

/**
 * @param {string} key
 * @param {(view: View) => string[]} staying
 * @returns {() => Panel | null}
 */
const panel = (key, staying) => () => {
  const view = shownView();
  if (!view?.facts.canScore) return null;
  return formPanel(`${key} ${view.id}`, () => ({
    rules: view.facts.rules,
    inPairs: view.table.pairs,
    names: staying(view),
    onSubmit: (setup) => startParty(view.id, setup, true),
  }));
};

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!use || byId("next-party").hidden) return;
  const known = use.known ?? knownPlayers();
  const { setup, errors } = readSetup((name) => field(name).value, use.rules, known, use.needsNames);
  showErrors(errors);
  if (setup) use.onSubmit(setup);
});
panels.set(
  "new",
  panel("new", () => []),
);
panels.set("offer", panel("offer", namesOffered));
panels.set(
  "winners",
  panel("winners", ({ facts, tally }) =>
    peopleIn(facts)
      .filter((_names, side) => !tally.goats.includes(side))
      .flat(),
  ),
);
