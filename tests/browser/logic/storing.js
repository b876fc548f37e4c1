// The outbox on the browser's own storage, with a server that confirms every item.

export { Outbox } from "/js/outbox/outbox.js";
export { Sender } from "/js/outbox/sender.js";
export * from "/js/storage.js";

export const LEAGUE = "/l/yard/";

export const itemOf = (id) => ({ id, party: "party", kind: "round", fields: {}, text: "x".repeat(500) });
export const itemsUpTo = (count) => Array.from({ length: count }, (_item, index) => itemOf(`${index}`));
export const idsOf = (items) => items.map(({ id }) => id);

/** Takes all the room that is left, but for this many characters. */
export function fillStorage(room = 0) {
  localStorage.room = "x".repeat(room);
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.other = (localStorage.other ?? "") + "x".repeat(size);
    } catch {
      // A smaller piece may fit.
    }
  }
  localStorage.room = "";
}

/** Calls it with the text of each write that the browser takes, or with none after a removal. */
export function afterEachWrite(listener) {
  let isListening = false;
  for (const name of ["setItem", "removeItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (key, text = "") {
      real.call(this, key, text);
      if (isListening) return;
      isListening = true;
      listener(text);
      isListening = false;
    };
  }
}

/** What a page that opened now would read. It is read under another league's name, of which nothing is remembered. */
export function asStored(unsentIn) {
  const league = `/l/${Math.random()}/`;
  const real = Storage.prototype.getItem;
  Storage.prototype.getItem = (key) => real.call(localStorage, key.replace(league, LEAGUE));
  const items = unsentIn(league);
  Storage.prototype.getItem = real;
  return items;
}

/** Resolves with the ids that have arrived, once this many have. It answers no more than those. */
export function serve(count, onItem = () => {}) {
  const arrived = [];
  return new Promise((resolve) => {
    window.fetch = async (_address, { body }) => {
      if (arrived.length === count) return new Promise(() => {});
      const { id } = JSON.parse(body.get("item"));
      onItem(id);
      if (arrived.push(id) === count) setTimeout(resolve, 0, arrived);
      return { ok: true, headers: new Headers(), text: async () => JSON.stringify({ done: id }) };
    };
  });
}
