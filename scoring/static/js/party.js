// The party page: ties the board, the entry and the outbox together.
import { toast } from "./app.js";
import { Entry } from "./entry.js";
import { Outbox, keepBoard, load, newId, store } from "./outbox.js";
import { hasSignal } from "./pulse.js";
import { drawTrouble, drawUnsent } from "./unsent.js";

const DOUBLE_TAP_MS = 350;

const byId = (id) => document.getElementById(id);
const draftKey = `kozel:draft:${location.pathname}`;
const form = byId("entry");
const entry = form && new Entry(form, { onChange: () => store(draftKey, { fields: entry.fields, current: entry.current.name }), onSave: save });
const outbox = new Outbox(location.pathname, { onSaved: showBoard, onChange: drawOutbox });
const isEntering = () => Boolean(form) && !form.hidden;
let settleTimer, backButton, openRound, justSaved;
let lastRound = byId("board").dataset.last;
let hadSequel = Boolean(byId("sequel"));

function settle() {
  document.body.classList.add("settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
}

function showEntry(shown) {
  form.hidden = !shown;
  document.body.classList.toggle("entering", shown);
  byId("toasts").replaceChildren();
  backButton?.destroy();
  settle();
}

function open(fields) {
  showEntry(true);
  entry.fill(fields);
  // Android's Back button closes the entry, not the page.
  backButton = window.CloseWatcher && Object.assign(new CloseWatcher(), { onclose: close });
}

function close() {
  showEntry(false);
  store(draftKey, null);
  reloadIfOutdated();
}

function save() {
  if (!isEntering()) return;
  const round = { fields: entry.fields, ...entry.unscored };
  justSaved = round.fields.id;
  outbox.put(round);
  close();
  if (!outbox.isStored) toast(byId("problem").dataset.unstored);
  document.querySelector(".sheet").scrollTop = 0;
}

function showBoard(html) {
  htmx.swap("#board", html, { swapStyle: "outerHTML" });
}

const keepForNoSignal = () => keepBoard(location.pathname, byId("board").outerHTML);

// A round that is being read stays open, until a new one needs to be seen.
function keepPlace() {
  const { dataset, classList } = byId("board");
  const hasMovedOn = dataset.last !== lastRound;
  if (hasMovedOn && classList.contains("ended")) scrollTo(0, 0);
  if (!hasMovedOn && byId(openRound)) byId(openRound).open = true;
  [lastRound, openRound] = [dataset.last, undefined];
}

function reveal(round) {
  // Its top comes last, since a small screen may not hold it all.
  for (const part of [round, round.firstElementChild]) part.scrollIntoView({ block: "nearest" });
}

function reloadIfOutdated() {
  const isOutdated = byId("board").dataset.setup !== document.querySelector("main").dataset.setup;
  if (isOutdated && !isEntering() && outbox.isStored && hasSignal()) location.reload();
}

function drawOutbox() {
  const { trouble, rounds } = outbox;
  if (trouble?.reason === "invalid" && rounds.length === 1 && rounds[0].fields.id === justSaved && !isEntering()) {
    // A slip caught at once goes straight back to its field.
    mend(rounds[0], trouble);
    return outbox.discard(justSaved);
  }
  if (["server", "failure"].includes(trouble?.reason)) toast(trouble.message);
  drawUnsent(outbox);
  drawTrouble(outbox);
}

function mend({ fields }, { field, message }) {
  open(fields);
  entry.refuse(field, message);
}

function choose(choice) {
  const { trouble, rounds: [round] } = outbox;
  const resend = (changes) => outbox.put({ ...round, fields: { ...round.fields, ...changes } });
  settle();
  if (choice === "next") resend({ after: trouble.last, replaces: "" });
  else if (choice === "mine") resend({ replaces: trouble.first, revision: trouble.revision });
  else if (choice === "retry") outbox.send();
  else if (choice === "mend") mend(round, trouble);
  else outbox.discard(round.fields.id, trouble.first ?? round.fields.after);
}

function undoUnsent() {
  const round = outbox.waiting.at(-1);
  outbox.withdraw(round);
  open({ ...round.fields, id: newId() });
}

function clicked(event) {
  const target = event.target.closest("a, button");
  const { ending, choice, close: closes } = target?.dataset ?? {};
  const leavesPage = target?.matches("a, [formaction]:not(#undo)");
  if (ending) open({ ending, id: newId(), after: outbox.lastId ?? byId("board").dataset.last });
  else if (closes !== undefined) close();
  else if (choice) choose(choice);
  else if (target?.id === "undo" && byId("unsent").children.length) undoUnsent();
  // On plain HTTP a page that is left with no signal cannot be opened again.
  else if (leavesPage && !hasSignal()) byId("pulse").animate({ opacity: [1, 0.2, 1, 0.2, 1] }, 800);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("click", clicked, true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && isEntering() && close());
document.addEventListener("toggle", ({ target }) => target.open && reveal(target), true);
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  openRound = document.querySelector(".round[open]")?.id;
  if (detail.requestConfig.elt.id === "undo") settle();
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "board") return;
  keepForNoSignal();
  keepPlace();
  if (outbox.isStuck) outbox.send();
  drawOutbox();
  reloadIfOutdated();
  // A TV has nobody to tap it, so a watcher follows the table to its next party.
  if (!form && !hadSequel && byId("sequel")) location.assign(byId("sequel").href);
  hadSequel = Boolean(byId("sequel"));
});
navigator.serviceWorker?.addEventListener("controllerchange", keepForNoSignal);
addEventListener("DOMContentLoaded", () => {
  const draft = load(draftKey);
  if (entry && draft) {
    // Another tab may be holding the same draft, and two entries must not share an id.
    const isBeingMended = outbox.rounds.some(({ fields }) => fields.id === draft.fields.id);
    open(isBeingMended ? draft.fields : { ...draft.fields, id: newId() });
    entry.resume(draft.current);
  }
  outbox.send();
  keepForNoSignal();
});
