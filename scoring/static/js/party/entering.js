// Entering a round, or correcting one that is not sent: from the first tap until it is in the outbox.

import { clearToasts, toast } from "../app.js";
import { Entry } from "../entry.js";
import { parse } from "../morph.js";
import { correctRound, roundItem, setupOf } from "../outbox/deeds.js";
import { realId } from "../outbox/outbox.js";
import { viewOf } from "../outbox/view.js";
import { load, store } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { entryFormOf } from "./entry-form.js";
import { briefly, justArrivedLike } from "./news.js";
import { previewOf, readIn } from "./preview.js";
import { shortenNames } from "./short-names.js";
import { addressOf, draw, onDraw, outbox, sending, shownId, shownView, steady } from "./table.js";

/** @import { Row, View } from "../outbox/view.js" */
/** @import { Fields } from "./fields.js" */

/**
 * @typedef {object} Task
 * @property {View} view The party as it stood when the entry opened.
 * @property {string | null} after
 * @property {Row} [corrects]
 */

/** @type {(Task & {entry: Entry, backButton?: {destroy: () => void}}) | null} */
let open = null;

export const isEntering = () => open !== null;

/** @param {string} party */
const draftKey = (party) => `kozel:draft:${addressOf(party)}`;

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
  if (!row.item) return undefined;
  sending.hold(view.id);
  return begin({ view, after: row.item.after, corrects: row }, row.item.fields);
}

/** Opens what was half typed when the page was left. */
export function resumeDraft() {
  const view = shownView();
  const draft = view && load(draftKey(view.id));
  if (!view?.facts.canScore || !draft) return;
  const { id, after, ...fields } = draft.fields;
  const corrects = view.rounds.find((row) => row.id === id && row.item);
  if (corrects) sending.hold(view.id);
  // A correction whose round has been sent meanwhile must not come back as a new round.
  if (corrects || !draft.isCorrection)
    begin({ view, after: after || null, corrects }, fields).resume(draft.current);
  else store(draftKey(view.id), null);
}

/**
 * @param {Task} task
 * @param {Fields} fields
 */
function begin(task, fields) {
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
  sending.hold(null);
  steady();
  draw();
}

/** @param {Task} task */
const present = ({ view }) => viewOf(outbox.ledger, view.id) ?? view;

/**
 * @param {Task} task
 * @param {Fields} fields
 */
function preview(task, fields) {
  const view = present(task);
  const place = view.rounds.findIndex(({ id }) => id === (task.corrects?.id ?? task.after));
  if (task.corrects) return previewOf(view, fields, Math.max(place, 0));
  const before = place < 0 && task.after ? view.rounds.length : place + 1;
  const theirs = view.rounds[before];
  const news = theirs && format(_("Another phone has entered: %s"), briefly(theirs.played, view.names));
  return previewOf(view, fields, before, news);
}

function keepDraft() {
  if (!open) return;
  const { entry, after, corrects, view } = open;
  const fields = { ...entry.fields, id: corrects?.id, after };
  store(draftKey(view.id), {
    version: 1,
    fields,
    current: entry.current.name,
    isCorrection: Boolean(corrects),
  });
  shortenNames(document.body);
}

function save() {
  if (!open) return;
  const { entry, after, corrects } = open;
  const [view, fields] = [present(open), entry.fields];
  if (corrects) {
    correctRound(outbox, view, corrects, fields);
  } else {
    const item = roundItem(view, after, fields, setupOf(open.view.facts));
    const repeats = justArrivedLike(view, item);
    outbox.change((items) => [...items, repeats ? { ...item, repeats } : item]);
    const isTwin = !repeats && !present(open).rounds.some(({ id }) => id === item.id);
    if (isTwin) toast(_("That round had been entered already."));
  }
  closeEntry();
  if (!outbox.isStored) toast(_("This browser cannot store rounds. Keep the page open until they are sent."));
  document.querySelector(".sheet")?.scrollTo(0, 0);
}

onDraw(() => {
  if (!open) return;
  const known = outbox.known;
  if (realId(known, shownId()) === realId(known, open.view.id)) open.entry.showPreview();
  else closeEntry();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeEntry());
