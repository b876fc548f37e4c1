// Rounds wait here, in order, until the server confirms them or the scorer discards them.
// Stored under kozel:outbox:<party's path> as {version: 1, rounds: [{fields, title, pips}]}.
import { reasonOf } from "./app.js";

const PREFIX = "kozel:outbox:";
const VERSION = 1;
const TIMEOUT_MS = 10000;
const RETRY_MS = 2000;
// Trouble that passes by itself. Any other waits for the scorer.
const PASSING = ["signal", "server", "failure", "form"];

// Where the browser stores nothing, values at least last as long as the page.
const unstored = new Map();

export function load(key) {
  try {
    return unstored.has(key) ? unstored.get(key) : JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function waitingPaths() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

// Plain HTTP has no crypto.randomUUID.
export function newId() {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

// The service worker keeps the newest board, for reopening the party with no signal.
export function keepBoard(path, board) {
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage({ path, board }));
}

export class Outbox {
  constructor(path, { onSaved, onChange }) {
    Object.assign(this, { path, onSaved, onChange, key: PREFIX + path, trouble: null });
    addEventListener("online", () => this.send());
    addEventListener("storage", ({ key }) => key === this.key && this.send());
  }

  // Read afresh each time: another tab may share the list.
  get rounds() {
    return load(this.key)?.rounds ?? [];
  }

  set rounds(rounds) {
    store(this.key, rounds.length ? { rounds } : null);
  }

  get waiting() {
    return this.rounds.filter(({ fields }) => !fields.withdrawn);
  }

  // The round that the next one will follow, unless the outbox has no say in that.
  get lastId() {
    const last = this.rounds.at(-1)?.fields;
    return last?.withdrawn ? last.after : last?.id;
  }

  get isStored() {
    return !unstored.get(this.key);
  }

  get isStuck() {
    return Boolean(this.trouble) && !PASSING.includes(this.trouble.reason);
  }

  put(round) {
    const rounds = this.rounds;
    const index = rounds.findIndex((each) => each.fields.id === round.fields.id);
    rounds[index < 0 ? rounds.length : index] = round;
    this.rounds = rounds;
    this.send();
  }

  // Only the first in line can have reached the server, and then the server must be told.
  withdraw(round) {
    if (round.fields.id === this.rounds[0].fields.id) this.put({ ...round, fields: { ...round.fields, withdrawn: "yes" } });
    else this.discard(round.fields.id, round.fields.after);
  }

  // Whatever followed the discarded round now follows `standIn`.
  discard(id, standIn) {
    const rounds = this.rounds.filter((each) => each.fields.id !== id);
    for (const { fields } of rounds) if (fields.after === id) fields.after = standIn;
    this.rounds = rounds;
    this.send();
  }

  async send() {
    clearTimeout(this.timer);
    const [round] = this.rounds;
    if (!round || this.isStuck) this.trouble = null;
    this.onChange();
    if (!round || this.sending) return;
    this.sending = true;
    const { saved, body } = await this.post(round.fields);
    this.sending = false;
    // The scorer may have undone or mended it while it was on its way.
    const isThisOne = (each) => JSON.stringify(each?.fields) === JSON.stringify(round.fields);
    if (saved) {
      this.rounds = this.rounds.filter((each) => !isThisOne(each));
      this.trouble = null;
      this.onSaved(body);
    }
    if (saved || !isThisOne(this.rounds[0])) return this.send();
    this.trouble = reasonOf(body);
    if (!this.isStuck) this.timer = setTimeout(() => this.send(), RETRY_MS);
    this.onChange();
  }

  async post(fields) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    try {
      const response = await fetch(`${this.path}rounds/`, {
        method: "POST",
        body: new URLSearchParams(fields),
        headers: { "HX-Request": "true", "X-CSRFToken": document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1] ?? "" },
        signal: abort.signal,
      });
      return { saved: response.headers.get("Kozel-Saved") === fields.id, body: await response.text() };
    } catch {
      return { saved: false, body: "" };
    } finally {
      clearTimeout(timer);
    }
  }
}
