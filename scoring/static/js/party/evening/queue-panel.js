// Who else is here: adds a latecomer, drops a leaver, and chooses the way of seating.

import { toast } from "../../app.js";
import { comingNext } from "../../evening/seating.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { NAME_LENGTH, nameKey, textFault, tidy } from "../panels/setup-form.js";
import { knownPlayers } from "../players.js";
import { byId, draw, keeper, panels, shownView } from "../table.js";
import { chooseWay, turnOf, WAYS, wayName } from "./next-seats.js";

/** @import { Queue, Way } from "../../evening/queue.js" */
/** @import { View } from "../../outbox/view.js" */

const MOST_WAITING = 30; // As in scoring/limits.py.
const MOST_CHIPS = 12;

let error = "";

/**
 * Gives the reason if it cannot be done.
 * @param {View} view
 * @param {string} name
 */
function add(view, name) {
  const { waiting, leaving } = keeper.queueOf(view);
  if (waiting.includes(name)) return format(_("%s is in the queue already."), name);
  if (view.names.flat().includes(name)) {
    if (!leaving.includes(name)) return format(_("%s is at the table already."), name);
  } else if (waiting.length >= MOST_WAITING) {
    return format(_("The queue is full: at most %d can wait."), MOST_WAITING);
  }
  keeper.changeQueue(view, { add: name }, format(_("In the queue: %s"), name));
  return "";
}

/**
 * @param {View} view
 * @param {string} name
 */
function drop(view, name) {
  const place = keeper.queueOf(view).waiting.indexOf(name);
  const inWords = format(_("Going home: %s"), name);
  keeper.changeQueue(view, { drop: name }, inWords);
  if (place >= 0) toast(inWords, _("Take back"), () => put(view, name, place));
}

/**
 * @param {View} view
 * @param {string} name
 * @param {number} place
 */
function put(view, name, place) {
  keeper.changeQueue(view, { add: name, place }, format(_("In the queue: %s"), name));
}

/**
 * @param {View} view
 * @param {Queue} queue
 */
function contextOf(view, queue) {
  const { waiting, leaving, way } = queue;
  const coming = comingNext(turnOf(view));
  const seated = view.names.flat();
  const here = [...seated, ...waiting].map(nameKey);
  const absent = [...knownPlayers()].filter(([key]) => !here.includes(key));
  /** @param {string} name */
  const person = (name) => ({ name, dropping: format(_("Going home: %s"), name) });
  const hints = {
    winners: _("The goats go to the back, and the first in line sit down."),
    everyone: _("Those who have played least sit down, with new partners."),
  };
  return {
    title: _("Queue"),
    can_change: view.facts.canScore,
    error,
    waiting: waiting.map((name, place) => ({
      ...person(name),
      number: place + 1,
      is_next: coming.includes(name),
      can_move: place > 0,
      moving: format(_("Move up: %s"), name),
    })),
    seated: seated.map((name) => ({ ...person(name), is_leaving: leaving.includes(name) })),
    absent: absent.slice(0, MOST_CHIPS).map(([, { name }]) => name),
    ways: WAYS.map((key) => ({ key, title: wayName(key), hint: hints[key], is_chosen: key === way })),
  };
}

panels.set("queue", () => {
  const view = shownView();
  if (!view || view.isDeleted || !keeper.hasQueue(view) || (!view.inPlay && keeper.standingOf(view).next))
    return null;
  const queue = keeper.queueOf(view);
  return {
    key: "queue",
    layout: JSON.stringify(queue),
    markup: fill("party/evening/queue.html", contextOf(view, queue)),
    onTap(asked) {
      if (asked.add) tell(add(view, asked.add));
      if (asked.drop) drop(view, asked.drop);
      if (asked.up) put(view, asked.up, Math.max(queue.waiting.indexOf(asked.up) - 1, 0));
      if (asked.way) chooseWay(view, /** @type {Way} */ (asked.way));
    },
  };
});

/** @param {string} fault */
function tell(fault) {
  error = fault;
  draw();
}

document.addEventListener("submit", (event) => {
  const view = shownView();
  if (!view || event.target !== byId("latecomer")) return;
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (byId("latecomer-name"));
  const typed = tidy(field.value);
  const here = [...view.names.flat(), ...keeper.queueOf(view).waiting];
  const known =
    here.find((each) => nameKey(each) === nameKey(typed)) ?? knownPlayers().get(nameKey(typed))?.name;
  if (!typed) tell(_("Enter a name."));
  else if (!known && /[,;+]/.test(typed)) tell(_("These look like several people. Add them one at a time."));
  else tell(textFault(typed, NAME_LENGTH) || add(view, known ?? typed));
  if (!error) field.value = "";
  field.focus();
});
addEventListener("popstate", () => {
  error = "";
});
