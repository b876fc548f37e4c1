// The party page: ties the board, the entry and the outbox together.
import { toast } from "./app.js";
import { Entry } from "./entry.js";
import { Outbox, load, newId, store } from "./outbox.js";
import { hasSignal } from "./pulse.js";

const DOUBLE_TAP_MS = 350;
const CHOICES = { conflict: ["theirs", "next"], invalid: ["discard", "mend"] };

const byId = (id) => document.getElementById(id);
const draftKey = `kozel:draft:${location.pathname}`;
const form = byId("entry");
const entry = form && new Entry(form, { onChange: () => store(draftKey, { fields: entry.fields, current: entry.current.name }), onSave: save });
const outbox = new Outbox(location.pathname, { onSaved: showBoard, onChange: drawOutbox });
const isEntering = () => Boolean(form) && !form.hidden;
let settleTimer, backButton, openRound, justSaved;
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
  const round = { fields: entry.fields, description: entry.description };
  justSaved = round.fields.id;
  outbox.put(round);
  close();
  if (!outbox.isStored) toast(byId("problem").dataset.unstored);
  document.querySelector(".sheet").scrollTop = 0;
}

function showBoard(html) {
  htmx.swap("#board", html, { swapStyle: "outerHTML" });
}

function keepForNoSignal() {
  const message = { path: location.pathname, board: byId("board").outerHTML };
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(message));
}

function reloadIfOutdated() {
  const isOutdated = byId("board").dataset.setup !== document.querySelector("main").dataset.setup;
  if (isOutdated && !isEntering() && outbox.isStored && hasSignal()) location.reload();
}

function drawOutbox() {
  // A round whose reply was lost may be on the sheet already.
  const unsent = outbox.rounds.filter(({ fields }) => !byId(`r-${fields.id}`));
  const first = Number(byId("board").dataset.nextNumber);
  const rows = unsent.map(({ description }, index) => {
    const row = byId("unsent-row").content.firstChild.cloneNode(true);
    row.children[0].textContent = first + index;
    row.children[1].textContent = description;
    return row;
  });
  byId("unsent").replaceChildren(...rows);
  byId("next-number")?.replaceChildren(first + rows.length);
  if (byId("undo")) byId("undo").disabled = !rows.length && !byId("board").dataset.last;
  drawTrouble();
}

function drawTrouble() {
  const { trouble, isStuck, rounds } = outbox;
  const problem = byId("problem");
  if (trouble?.reason === "invalid" && rounds.length === 1 && rounds[0].fields.id === justSaved && !isEntering()) {
    // A slip caught at once goes straight back to its field.
    outbox.rounds = [];
    open(rounds[0].fields);
    entry.refuse(trouble.field, trouble.message);
    return outbox.send();
  }
  if (["server", "failure"].includes(trouble?.reason)) toast(trouble.message);
  problem.hidden = !isStuck || !rounds.length;
  document.body.classList.toggle("troubled", !problem.hidden);
  if (problem.hidden) return;
  const parts = { message: trouble.message, theirs: trouble.theirs?.join("\n"), mine: rounds[0].description };
  for (const part of problem.querySelectorAll("[data-part]")) part.textContent = parts[part.dataset.part] ?? "";
  const choices = trouble.theirs?.length === 0 ? ["discard", "next"] : (CHOICES[trouble.reason] ?? ["discard", "retry"]);
  for (const button of problem.querySelectorAll("button")) button.hidden = !choices.includes(button.dataset.choice);
  problem.scrollIntoView({ block: "nearest" });
}

function choose(choice) {
  const { trouble, rounds: [round] } = outbox;
  settle();
  if (choice === "next") outbox.put({ ...round, fields: { ...round.fields, after: trouble.last } });
  else if (choice === "retry") outbox.send();
  else if (choice === "mend") {
    open(round.fields);
    entry.refuse(trouble.field, trouble.message);
  } else outbox.discard(round.fields.id, trouble.first ?? round.fields.after);
}

// It may have reached the server after all, so whatever replaces it is another round.
function undoUnsent() {
  const { fields } = outbox.rounds.at(-1);
  outbox.discard(fields.id, fields.after);
  open({ ...fields, id: newId() });
}

function clicked(event) {
  const target = event.target.closest("a, button");
  const { ending, choice, close: closes } = target?.dataset ?? {};
  const leavesPage = target?.matches("a, [formaction]:not(#undo)");
  if (ending) open({ ending, id: newId(), after: outbox.rounds.at(-1)?.fields.id ?? byId("board").dataset.last });
  else if (closes !== undefined) close();
  else if (choice) choose(choice);
  else if (target?.id === "undo" && byId("unsent").children.length) undoUnsent();
  // On plain HTTP a page that is left with no signal cannot be opened again.
  else if (leavesPage && !hasSignal()) toast(document.body.dataset.noSignal);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("click", clicked, true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && isEntering() && close());
document.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), true);
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  openRound = document.querySelector(".round[open]")?.id;
  if (detail.requestConfig.elt.id === "undo") settle();
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "board") return;
  keepForNoSignal();
  if (byId(openRound)) byId(openRound).open = true;
  openRound = undefined;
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
    open(draft.fields);
    entry.resume(draft.current);
  }
  outbox.send();
});
