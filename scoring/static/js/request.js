// A request to our server that always ends, and the reason when it was not granted.

export const TIMEOUT_MS = 10000;

/** @typedef {{reason: string, message: string, proven?: boolean}} Reason */

/**
 * How any request tells the page that the signal is in doubt, or lost. polling.js fills it in,
 * on the pages that say when there is none.
 */
export const reception = { check: () => {}, lose: () => {} };

export const csrfToken = () => document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1] ?? "";

/**
 * With no signal the body is empty.
 * @param {string} address
 * @param {Record<string, string>} [fields] If there are any, they are posted.
 * @param {{abort?: AbortController, timeoutMs?: number} & RequestInit} [options]
 */
export async function askServer(address, fields = {}, options = {}) {
  const { abort = new AbortController(), timeoutMs = TIMEOUT_MS, ...forFetch } = options;
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  /** @type {Record<string, string>} */
  const headers = { Accept: "application/json" };
  const posts = Object.keys(fields).length > 0;
  if (posts) headers["X-CSRFToken"] = csrfToken();
  const posting = posts ? { method: "POST", body: new URLSearchParams(fields) } : {};
  try {
    const response = await fetch(address, { ...forFetch, headers, signal: abort.signal, ...posting });
    return { ok: response.ok, isUnchanged: response.headers.has("HX-Reswap"), body: await response.text() };
  } catch {
    return { ok: false, isUnchanged: false, body: "" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * An empty object for what is not ours, such as a proxy's error page or a hotspot's log-in.
 * @param {string} body
 * @returns {Record<string, any>}
 */
export function jsonOf(body) {
  try {
    return JSON.parse(body) ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} body
 * @returns {Reason}
 */
export function reasonOf(body) {
  const { reason, message, proven } = jsonOf(body);
  if (reason && message) return { reason, message, proven };
  return { reason: "signal", message: document.body.dataset.noSignal ?? "" };
}
