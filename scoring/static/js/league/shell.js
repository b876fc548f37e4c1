// The app's shell stands in for the league's pages when there is no signal. A service worker keeps it, or on
// plain HTTP the page that is open.

import { askServer } from "../request.js";

// As in templates/service-worker.js.
const LIKE_THE_APP = /^\/l\/\w+\/((new|standings|history|p\/[\w-]{36})\/)?$/;

let hasWorker = false;
let heldShell = "";

/**
 * @param {string} league Its path.
 * @param {{anew?: boolean}} [how] Otherwise a shell that is kept in this language will do.
 */
export function keepShell(league, { anew = false } = {}) {
  const wish = { league, language: anew ? "" : document.documentElement.lang };
  async function tell() {
    (await navigator.serviceWorker.ready).active?.postMessage(wish);
    hasWorker = true;
  }
  navigator.serviceWorker?.addEventListener("controllerchange", tell);
  if (navigator.serviceWorker) tell();
}

/**
 * Its scripts and styles go into the browser's cache, where they stay since their names never change content.
 * @param {string} league
 */
export async function holdShell(league) {
  const { body } = await askServer(`${league}app/`);
  const page = new DOMParser().parseFromString(body, "text/html");
  const files = [...page.querySelectorAll("head > script[src], link[rel=stylesheet]")].map(
    (each) => each.getAttribute("src") ?? each.getAttribute("href") ?? "",
  );
  const answers = await Promise.all(files.map((file) => askServer(file)));
  if (page.getElementById("opening") && answers.every(({ ok }) => ok)) heldShell = body;
}

/**
 * False if the app has nothing like that page, or has not come yet.
 * @param {URL} address
 */
export function openInApp(address) {
  if (!(LIKE_THE_APP.test(address.pathname) && (hasWorker || heldShell))) return false;
  if (hasWorker) {
    location.assign(address);
  } else {
    history.pushState(null, "", address);
    document.open();
    document.write(heldShell.replace("<body ", "<body data-kept "));
    document.close();
  }
  return true;
}
