// Lets the pages that lead to a party, and the party itself, reopen with no signal.
const CACHE = "kozel-{{ release }}";
const FILES = {{ files|safe }};
const PAGES = /^\/(l\/\w+\/(p\/[\w-]+\/)?)?$/;
const BOARD = /<!--board-->[^]*<!--\/board-->/;
const MOST_PAGES = 30;
const PATIENCE_MS = 4000;

let keeping = Promise.resolve();

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const dropOlder = (names) => Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOlder).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(event, path));
  else if (FILES.includes(path)) event.respondWith(kept(path).then((file) => file ?? fetch(request)));
});

// A party page sends each new board, so that its kept copy has the rounds entered since it loaded.
addEventListener("message", (event) => {
  const { path, board } = event.data;
  event.waitUntil(inTurn(() => keepBoard(path, board)));
});

const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });
const inTurn = (work) => (keeping = keeping.then(work).catch(() => {}));

async function openPage(event, path) {
  const fresh = fetch(event.request).then((response) => {
    const copy = PAGES.test(path) && response.clone();
    if (copy) event.waitUntil(inTurn(() => keep(path, copy)));
    return response;
  });
  const old = await kept(path);
  if (!old) return fresh.catch(() => kept(FILES[0]));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : old), () => old), patience]);
}

async function keep(path, response) {
  const cache = await caches.open(CACHE);
  if (response.status < 500) await cache.delete(path, { ignoreVary: true });
  if (response.ok) await cache.put(path, response);
  const pages = (await cache.keys()).filter(({ url }) => PAGES.test(new URL(url).pathname));
  for (const oldest of pages.slice(0, -MOST_PAGES)) await cache.delete(oldest, { ignoreVary: true });
}

async function keepBoard(path, board) {
  const page = (await kept(path)) ?? (await fetch(path));
  const html = (await page.text()).replace(BOARD, () => `<!--board-->${board}<!--/board-->`);
  await keep(path, new Response(html, page));
  // The installed app opens at the home page, which must lead here.
  const home = await (await kept("/"))?.text();
  if (!home?.includes(`href="${path}"`)) await keep("/", await fetch("/"));
}
