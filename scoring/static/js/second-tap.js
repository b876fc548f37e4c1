// After a button that erases or restores, a second tap must not land on another that has taken its place.

const GUARDED =
  ".toast > button, [data-discard], [data-act=undo], [data-act=erase], [data-act=cancel], [data-act=resume]";
// A slow double tap takes over half a second.
const SHIELD_MS = 900;

/** @param {HTMLElement} button */
const identityOf = (button) =>
  JSON.stringify([
    button.isConnected,
    button.matches(":disabled"),
    { ...button.dataset },
    button.getBoundingClientRect(),
  ]);

/** @param {DOMRect} place */
function shield({ left, top, width, height }) {
  const cover = document.body.appendChild(document.createElement("div"));
  const sizes = Object.entries({ left, top, width, height }).map(([name, pixels]) => [name, `${pixels}px`]);
  Object.assign(cover.style, Object.fromEntries(sizes), { position: "fixed", zIndex: 9 });
  setTimeout(() => cover.remove(), SHIELD_MS);
}

addEventListener(
  "click",
  ({ target }) => {
    const button = /** @type {Element} */ (target).closest(GUARDED);
    if (!(button instanceof HTMLElement)) return;
    const [place, identity] = [button.getBoundingClientRect(), identityOf(button)];
    // Once the tap has been acted on.
    setTimeout(() => identityOf(button) === identity || shield(place));
  },
  true,
);
