// A request that may take minutes, with its stage and a bar. The markup is in transfer/_progress.html.
// A script sends it, since Safari lets a page ask nothing else once it has begun to leave.
import { askServer, jsonOf, reasonOf } from "./request.js";

const ASK_EVERY_MS = 700;
const MISSES_BEFORE_SILENT = 2;
// After a change of network a request can hang, though the server answers new ones.
const PATIENCE_MS = 60000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const panel = byId("progress");
const failure = byId("progress-failure");
const stage = byId("progress-stage");
const figure = byId("progress-figure");
const bar = byId("progress-bar");
const words = panel.dataset;

/**
 * @typedef {object} Job
 * @property {XMLHttpRequest} request
 * @property {string} ticket
 * @property {number} misses How many questions in a row the server has not answered.
 * @property {number} heardAt When there was last a sign of this very job.
 * @property {boolean} isTransferring
 */

/** @type {Job | null} */
let current = null;

/** A second tap is then ignored. Once the job has gone silent, a tap starts afresh. */
export function isUnderWay() {
  return (
    current !== null && current.misses < MISSES_BEFORE_SILENT && Date.now() - current.heardAt < PATIENCE_MS
  );
}

/**
 * Resolves when the request ends. With no signal its status is 0. One that a later one replaced never resolves.
 * @param {string} address
 * @param {Element} place The progress is shown after it.
 * @param {FormData} [form] If there is one, it is posted.
 * @returns {Promise<XMLHttpRequest>} Its response is a Blob.
 */
export function send(address, place, form) {
  current?.request.abort();
  const request = new XMLHttpRequest(); // Unlike fetch, it tells how much has been sent.
  const job = { request, ticket: newTicket(), misses: 0, heardAt: Date.now(), isTransferring: false };
  current = job;
  const url = new URL(address, location.href);
  url.searchParams.set("progress", job.ticket);
  request.open(form ? "POST" : "GET", url.href);
  request.setRequestHeader("HX-Request", "true");
  request.responseType = "blob";
  if (form) request.upload.addEventListener("progress", (event) => transferred(job, words.sending, event));
  else request.addEventListener("progress", (event) => transferred(job, words.receiving, event));

  place.after(panel, failure);
  failure.hidden = true;
  panel.hidden = false;
  draw(words.working);
  panel.scrollIntoView({ block: "nearest" });
  setTimeout(follow, ASK_EVERY_MS, job);
  return new Promise((resolve) => {
    const end = () => {
      current = null;
      panel.hidden = true;
      resolve(request);
    };
    request.addEventListener("load", end);
    request.addEventListener("error", end);
    request.send(form);
  });
}

/**
 * @param {XMLHttpRequest} request
 * @returns {Promise<string>}
 */
export function textOf(request) {
  return new Response(request.response).text();
}

/**
 * Says why the answer is not what was asked for.
 * @param {string} body
 */
export function showFailure(body) {
  failure.textContent = reasonOf(body).message;
  failure.hidden = false;
  failure.scrollIntoView({ block: "nearest" });
}

function newTicket() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Job} job
 * @param {string | undefined} name
 * @param {ProgressEvent} event
 */
function transferred(job, name, { loaded, total }) {
  job.misses = 0;
  job.heardAt = Date.now();
  job.isTransferring = loaded !== total;
  if (job.isTransferring) draw(name, loaded, total);
  else draw(words.working);
}

/** @param {Job} job */
async function follow(job) {
  if (job !== current) return;
  const progress = jsonOf((await askServer(`${words.address}?ticket=${job.ticket}`)).body);
  if (job !== current) return;
  job.misses = "stage" in progress ? 0 : job.misses + 1;
  if (job.misses >= MISSES_BEFORE_SILENT) {
    job.isTransferring = false;
    draw(words.silent);
  } else if (progress.stage) {
    job.heardAt = Date.now();
    draw(progress.stage, progress.done, progress.total);
  } else if (!job.misses && !job.isTransferring) {
    draw(words.working); // This server does not know the ticket, so there is no figure to show.
  }
  setTimeout(follow, ASK_EVERY_MS, job);
}

function draw(name = "", done = 0, total = 0) {
  const percent = total ? `${Math.floor((100 * done) / total)}` : "";
  if (stage.textContent !== name) stage.textContent = name; // A screen reader reads out every change.
  figure.textContent = percent && `${percent}%`;
  /** @type {HTMLElement} */ (bar.firstElementChild).style.width = figure.textContent;
  if (percent) bar.setAttribute("aria-valuenow", percent);
  else bar.removeAttribute("aria-valuenow");
}
