// Lets the home page and every league that this phone has opened reopen with no signal.
// No page of a league is kept: the app's shell stands in for it, and draws what the phone holds.
const CACHE = "kozel-{{ release }}";
const FILES = {{ files|safe }};
const PAGES = /^\/(l\/\w+\/app\/)?$/;
const LEAGUE = /^\/l\/\w+\//;
// The app can do the job of these pages, so a weak signal is not waited for.
const LIKE_THE_APP = /^\/(l\/\w+\/((app|new|standings|history|p\/[\w-]{36})\/)?)?$/;
const LINK = /^\/join\/[^/]+\/$/;
const LAUNCH = /^\/join\/app\./;
const MOST_PAGES = 30;
const PATIENCE_MS = 4000;
const UNAVAILABLE = [502, 503, 504];

let keeping = Promise.resolve();

addEventListener("install", (event) => {
  const keepFiles = (cache) => cache.addAll(FILES);
  event.waitUntil(caches.open(CACHE).then(keepFiles).then(renewOlderPages).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const drop = (names) => Promise.all(names.map((name) => caches.delete(name)));
  event.waitUntil(olderCaches().then(drop).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (LAUNCH.test(path)) event.respondWith(launch(request));
  else if (request.mode === "navigate") event.respondWith(openPage(event, path));
  else if (FILES.includes(path)) event.respondWith(kept(path).then((file) => file ?? fetch(request)));
});

addEventListener("message", (event) => {
  event.waitUntil(inTurn(() => keepShell(event.data)));
});

const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });
const inTurn = (work) => (keeping = keeping.then(work).catch(() => {}));
const keptAs = (path) => (LEAGUE.test(path) ? `${path.match(LEAGUE)}app/` : path);
const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith("kozel-") && name !== CACHE);

// The oldest first.
async function pagesIn(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map(({ url }) => keptAs(new URL(url).pathname)).filter((path) => PAGES.test(path));
}

// An older release's pages need its files, which go with it, so they are fetched anew.
// If the signal or the server fails meanwhile, that release stays and the browser tries again later.
async function renewOlderPages() {
  const paths = (await Promise.all((await olderCaches()).map(pagesIn))).flat();
  for (const path of new Set(paths)) {
    const page = await fetch(path);
    if (UNAVAILABLE.includes(page.status)) throw new Error("The server is away or busy.");
    await keep(path, page);
  }
}

// An iPhone's installed app starts at an address of its own, which leads to the home page.
async function launch(request) {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS / 2));
  const answer = await Promise.race([fetch(request).catch(() => {}), patience]);
  return answer?.status < 500 ? answer : Response.redirect("/");
}

async function openPage(event, path) {
  const fresh = fetch(event.request).then((response) => {
    const copy = PAGES.test(path) && response.clone();
    if (copy) event.waitUntil(inTurn(() => keep(path, copy)));
    return response;
  });
  const old = await kept(keptAs(path));
  if (!old || !LIKE_THE_APP.test(path)) return fresh.catch(() => standIn(path, old));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.then(whole).catch(() => {}), patience]);
  return answer?.status < 500 ? answer : markedAsKept(old);
}

// A link's key is kept nowhere, so one that is tapped again leads to the home page, which lists its league.
async function standIn(path, old) {
  if (LINK.test(path) && (await kept("/"))) return Response.redirect("/");
  return markedAsKept(old ?? (await kept(FILES[0])));
}

// A weak signal may cut a page off, and then the kept copy is the better one.
async function whole(response) {
  await response.clone().arrayBuffer();
  return response;
}

// So that the page does not show its old scores as current.
async function markedAsKept(page) {
  return new Response((await page.text()).replace("<body ", "<body data-kept "), page);
}

async function keep(path, response) {
  await whole(response);
  const cache = await caches.open(CACHE);
  if (response.status < 500) await cache.delete(path, { ignoreVary: true });
  if (response.ok) await cache.put(path, response);
  const pages = await pagesIn(CACHE);
  for (const oldest of pages.slice(0, -MOST_PAGES)) await cache.delete(oldest, { ignoreVary: true });
}

async function keepShell({ league, language }) {
  const shell = await (await kept(`${league}app/`))?.text();
  if (!shell?.includes(`<html lang="${language}"`)) await keep(`${league}app/`, await fetch(`${league}app/`));
  // The installed app opens at the home page, which must lead here.
  const home = await (await kept("/"))?.text();
  if (!home?.includes(`href="${league}"`)) await keep("/", await fetch("/"));
}
