// Stands in for a phone's clock, storage and network, which the test then works by hand.
// It is a plain script, so that it runs before any of the app's.

/** What outlasts a reload. */
const { kept } = frameElement;
const timers = new Map();
const requests = [];
const state = { elapsed: 0, lastTimer: 0, isHidden: false };

window.setTimeout = (run, delay = 0, ...values) => {
  state.lastTimer += 1;
  timers.set(state.lastTimer, { due: state.elapsed + Math.max(delay, 0), run: () => run(...values) });
  return state.lastTimer;
};
window.clearTimeout = (id) => timers.delete(id);
performance.now = () => state.elapsed;
Date.now = () => kept.clock;

function moveClockTo(elapsed) {
  kept.clock += elapsed - state.elapsed;
  state.elapsed = elapsed;
}

/** Resolves once every promise that can be settled has been. */
const afterPromises = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

Object.setPrototypeOf(kept.storage, {
  getItem: (key) => kept.storage[key] ?? null,
  setItem(key, value) {
    if (value.length > kept.longestValue) throw new DOMException("No room.", "QuotaExceededError");
    kept.storage[key] = value;
  },
  removeItem: (key) => delete kept.storage[key],
});
Object.defineProperty(window, "localStorage", { value: kept.storage });
Object.defineProperty(navigator, "onLine", { get: () => kept.isOnline });
Object.defineProperty(document, "hidden", { get: () => state.isHidden });
history.replaceState(null, "", kept.address);

/** `take` gets the reply, or null if none came. Returns a function that aborts the request. */
function send(address, body, take) {
  const { pathname, search } = new URL(address, location.href);
  const request = { id: requests.length, address: pathname + search, body, isWaiting: true };
  request.end = (reply) => {
    if (!request.isWaiting) return;
    request.isWaiting = false;
    take(reply);
  };
  requests.push(request);
  return () => request.end(null);
}

window.fetch = (address, { body, signal }) =>
  new Promise((resolve, reject) => {
    const abort = send(address, body ? String(body) : null, (reply) => {
      if (!reply) return reject(new TypeError("No reply came."));
      resolve({ ok: reply.status < 300, headers: new Headers(reply.headers), text: async () => reply.body });
    });
    signal.addEventListener("abort", abort);
  });

const note = document.getElementById("pulse");
const sayings = [];
new MutationObserver((changes) => {
  sayings.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map(({ data }) => data)));
}).observe(note, { childList: true });

/** What a test can do and read. scorer.js adds to it. */
window.device = {
  /** Runs the timers that fall due, and gives the requests that then wait for a reply. */
  async pass(milliseconds) {
    const end = state.elapsed + milliseconds;
    for (;;) {
      await afterPromises();
      const [id, timer] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      timers.delete(id);
      moveClockTo(timer.due);
      timer.run();
    }
    moveClockTo(end);
    return requests.filter(({ isWaiting }) => isWaiting).map(({ id, address, body }) => [id, address, body]);
  },
  reply: (id, reply) => requests[id].end(reply),
  setClock(time) {
    kept.clock = time;
  },
  skip(milliseconds) {
    kept.clock += milliseconds;
  },
  store: (key, value) => localStorage.setItem(key, JSON.stringify(value)),
  setOnline(isOnline) {
    kept.isOnline = isOnline;
    dispatchEvent(new Event(isOnline ? "online" : "offline"));
  },
  setHidden(isHidden) {
    state.isHidden = isHidden;
    document.dispatchEvent(new Event("visibilitychange"));
  },
  leave: () => dispatchEvent(new Event("pagehide")),
  note: () => note.textContent,
  sayings: () => sayings,
  limitEachValue(length) {
    kept.longestValue = length;
  },
  allStored: () => JSON.stringify(kept.storage),
  stored: () => Object.keys(kept.storage),
};
