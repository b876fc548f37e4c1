// Fetches the panels once the keys work, so that a round never waits for them.

import { parse } from "../morph.js";
import { askServer, reasonOf } from "../request.js";
import { Markup } from "../stencils.js";
import { isEntering } from "./entering.js";
import { outbox } from "./outbox-keeper.js";
import { byId, opening } from "./table.js";

const RETRY_MS = 2000;

export async function loadPanels() {
  const { body } = await askServer(`${opening.league}panels/`);
  const parts = parse(new Markup(body));
  if (!parts.getElementById("panel")) {
    if (reasonOf(body).reason !== "access") setTimeout(loadPanels, RETRY_MS);
    return;
  }
  if (isOfAnotherBuild(parts)) {
    outbox.listen(reloadForQuestions);
    return;
  }
  const files = Array.from(parts.querySelectorAll("link, script[type=module]"));
  for (const file of files) file.remove();
  // They bring the whole catalog.
  byId("catalog").remove();
  document.querySelector("main")?.append(parts);
  for (const file of files) load(file);
}

/**
 * The server may have been upgraded since the page loaded. Its panels would then start a second page in this one.
 * @param {DocumentFragment} parts
 */
function isOfAnotherBuild(parts) {
  const needed = parts.querySelector("[data-needs]")?.getAttribute("data-needs");
  return needed && !document.querySelector(`script[src="${needed}"]`);
}

/** @param {Element} file A script that was parsed from text does not run, so each is made anew. */
function load(file) {
  const copy = document.createElement(file.localName);
  for (const { name, value } of Array.from(file.attributes)) {
    copy.setAttribute(name === "data-src" ? "src" : name, value);
  }
  copy.addEventListener("error", () => outbox.listen(reloadForQuestions));
  // Before the table's own styles, which must win.
  document.head.insertBefore(copy, document.querySelector('link[href*="/board."]'));
}

/**
 * A browser never asks twice for a module that failed. A refusal needs the panels, and proves a signal.
 * @param {string} cause
 */
function reloadForQuestions(cause) {
  const isRefused = outbox.items.some(({ refused }) => refused && refused.reason !== "access");
  if (cause === "server" && isRefused && outbox.isStored && !isEntering()) location.reload();
}
