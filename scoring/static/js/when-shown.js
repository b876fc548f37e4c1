/**
 * Sets up each such element once: those that the page has now, and those that htmx brings later.
 * @param {string} selector
 * @param {(element: any) => void} setUp
 */
export function whenShown(selector, setUp) {
  const done = new WeakSet();
  function setUpNew() {
    for (const element of document.querySelectorAll(selector)) {
      if (done.has(element)) continue;
      done.add(element);
      setUp(element);
    }
  }
  setUpNew();
  document.addEventListener("htmx:load", setUpNew);
}
