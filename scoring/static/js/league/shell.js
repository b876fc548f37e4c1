// The service worker keeps the app's shell, which stands in for the league's pages when there is no signal.

/**
 * @param {string} league Its path.
 * @param {{anew?: boolean}} [how] Otherwise a shell that is kept in this language will do.
 */
export function keepShell(league, { anew = false } = {}) {
  const wish = { league, language: anew ? "" : document.documentElement.lang };
  const tell = () => navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(wish));
  navigator.serviceWorker?.addEventListener("controllerchange", tell);
  if (navigator.serviceWorker) tell();
}
