// Entering or correcting a round: from the first tap until the keeper has it.

import { clearToasts } from "../app.js";
import { Entry } from "../entry.js";
import { parse } from "../stencils.js";
import { DRAFT, load, store } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { briefly } from "../wording/rounds.js";
import { entryFormOf } from "./entry-form.js";
import { previewOf, readIn } from "./preview.js";
import { shortenNames } from "./short-names.js";
import { addressOf, draw, drawOnceAfter, keeper, onDraw, opening, shownView, steady } from "./table.js";

/** @import { Row, View } from "../outbox/view.js" */
/** @import { Fields } from "./fields.js" */

/**
 * @typedef {object} Task
 * @property {View} view The party as it stood when the entry opened.
 * @property {string | null} after
 * @property {Row} [corrects]
 * @property {boolean} [isInsertion] The rounds that stand after `after` are meant to.
 */

/** @type {(Task & {entry: Entry, backButton?: {destroy: () => void}}) | null} */
let open = null;

export const isEntering = () => open !== null;

/** @param {string} party */
const draftKey = (party) => DRAFT + addressOf(party);

/**
 * @param {View} view
 * @param {Fields} fields
 */
export function enterRound(view, fields) {
  begin({ view, after: view.rounds[view.rounds.length - 1]?.id ?? null }, fields);
}

/**
 * @param {View} view
 * @param {Row} row
 */
export function enterCorrection(view, row) {
  return row.fields && begin({ view, after: null, corrects: row }, row.fields);
}

/** Opens what was half typed when the page was left. */
export function resumeDraft() {
  const view = shownView();
  const draft = view && load(draftKey(view.id));
  if (!view?.facts.canScore || !draft?.fields) return;
  const { id, after, ...fields } = draft.fields;
  const corrects = view.rounds.find((row) => row.id === id && row.fields);
  const task = { view, after: after || null, corrects, isInsertion: draft.isInsertion };
  // A correction whose round has been sent meanwhile must not come back as a new round.
  if (corrects || !draft.isCorrection) begin(task, fields).resume(draft.current);
  else store(draftKey(view.id), null);
}

/**
 * @param {Task} task
 * @param {Fields} fields
 */
export function begin(task, fields) {
  if (task.corrects) keeper.hold(task.view.id);
  const form = /** @type {HTMLElement} */ (parse(entryFormOf(task.view, fields)).firstElementChild);
  document.querySelector("main")?.append(form);
  const entry = new Entry(form, {
    read: (/** @type {Fields} */ typed) => readIn(present(task), typed),
    preview: (/** @type {Fields} */ typed) => preview(task, typed),
    onChange: keepDraft,
    onSave: save,
  });
  open = { ...task, entry, backButton: watchBackButton() };
  document.body.classList.add("entering");
  clearToasts();
  steady();
  draw();
  entry.begin();
  return entry;
}

/** Opens the same entry with a field for each partner. */
export function enterEachHand() {
  if (!open) return;
  const { entry, backButton, ...task } = open;
  const fields = { ...entry.fields, hand0b: "", hand1b: "" };
  closeEntry();
  begin(task, fields);
}

/** Android's Back button closes the entry, not the page. */
function watchBackButton() {
  const { CloseWatcher } = /** @type {any} */ (window);
  return CloseWatcher && Object.assign(new CloseWatcher(), { onclose: closeEntry });
}

export function closeEntry() {
  if (!open) return;
  const { entry, backButton, view } = open;
  open = null;
  store(draftKey(view.id), null);
  entry.form.remove();
  backButton?.destroy();
  document.body.classList.remove("entering");
  keeper.hold(null);
  steady();
  draw();
}

/** @param {Task} task */
const present = ({ view }) => keeper.viewOf(view.id) ?? view;

/**
 * @param {Task} task
 * @param {Fields} fields
 */
function preview(task, fields) {
  const view = present(task);
  const place = view.rounds.findIndex(({ id }) => id === (task.corrects?.id ?? task.after));
  if (task.corrects) return previewOf(view, fields, Math.max(place, 0));
  const before = place < 0 && task.after ? view.rounds.length : place + 1;
  if (task.isInsertion)
    return previewOf(view, fields, before, format(_("Insert before round %d"), before + 1));
  const theirs = view.rounds[before];
  const told = opening.inPocket ? _("Another tab has entered: %s") : _("Another phone has entered: %s");
  const news = theirs && format(told, briefly(theirs.played, view.names));
  return previewOf(view, fields, before, news);
}

function keepDraft() {
  if (!open) return;
  const { entry, after, corrects, isInsertion, view } = open;
  const fields = { ...entry.fields, id: corrects?.id, after };
  store(draftKey(view.id), {
    version: 1,
    fields,
    current: entry.current.name,
    isCorrection: Boolean(corrects),
    isInsertion,
  });
  shortenNames(document.body);
}

function save() {
  drawOnceAfter(() => {
    if (open) keeper.saveRound(open, open.entry.fields);
    closeEntry();
  });
  document.querySelector(".sheet")?.scrollTo(0, 0);
}

onDraw(() => {
  if (!open) return;
  if (shownView()?.id === present(open).id) open.entry.showPreview();
  else closeEntry();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeEntry());
