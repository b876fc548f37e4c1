"""What the self-check plants for the checks in phones/."""

from typing import NamedTuple


class Fault(NamedTuple):
    kind: str
    source: str
    words: str


FAULTS = [
    Fault("js", "BigInt(1);", "BigInt"),
    Fault("js", "document.querySelector('a')?.replaceChildren();", "replaceChildren"),
    Fault("js", "(document.querySelector('a') ?? document).replaceChildren();", "replaceChildren"),
    Fault("js", "structuredClone({});", "structuredClone"),
    Fault("js", "window.structuredClone({});", "structuredClone"),
    Fault("js", "addEventListener('submit', (event) => event.submitter);", "submitter"),
    Fault("js", "addEventListener('submit', ({ submitter }) => submitter);", "submitter"),
    Fault("js", "document.forms[0].requestSubmit();", "requestSubmit"),
    Fault("js", "document.createElement('dialog').showModal();", "showModal"),
    Fault("js", "document.body.inert = true;", "inert"),
    Fault("js", "crypto.randomUUID();", "randomUUID"),
    Fault("js", "AbortSignal.timeout(1);", "timeout"),
    Fault("js", "navigator.locks.query();", "locks"),
    Fault("js", "new BroadcastChannel('a');", "BroadcastChannel"),
    Fault("js", "new EventTarget();", "EventTarget"),
    Fault("js", "new Intl.RelativeTimeFormat();", "RelativeTimeFormat"),
    Fault("js", "matchMedia('print').addEventListener('change', () => {});", "addEventListener"),
    Fault("js", "addEventListener('click', () => {}, { signal: undefined });", "addEventListener"),
    Fault("css", "a { display: flex; gap: 1px }", "gap without"),
    Fault("css", ".of-unknown-display { column-gap: 1px }", "gap without"),
    Fault("css", "@supports (gap: 1px) { a { display: flex; gap: 1px } }", "gap without"),
    Fault("css", "@supports not (color: red) { a { inset: 0 } }", "inset"),
    Fault("css", "a { inset: 0 }", "inset"),
    Fault("css", "a { aspect-ratio: 1 }", "aspect-ratio"),
    Fault("css", "a { margin-inline: auto }", "margin-inline"),
    Fault("css", "a { rotate: 1deg }", "rotate"),
    Fault("css", "a { user-select: none }", "user-select"),
    Fault("css", "a { height: 100dvh }", "100dvh with no fallback"),
    Fault("css", "a { height: 100dvh; height: 100vh }", "100dvh with no fallback"),
    Fault("css", "a { height: 100vh; height: calc(100dvh - var(--bar)) }", "beside a variable"),
    Fault("css", "a { display: flex; align-items: end }", "end with no fallback"),
    Fault("css", "a { overflow: clip }", "clip"),
    Fault("css", "a { color: color-mix(in srgb, red, blue) }", "color-mix"),
    Fault("css", ":is(a, b) { color: red }", ":is"),
    Fault("css", "a:has(b) { color: red }", ":has"),
    Fault("css", "a:not(.b, .c) { color: red }", ":not()"),
    Fault("css", "a:hover, a:focus-visible { color: red }", ":focus-visible"),
    Fault("css", "a { & b { color: red } }", "nesting"),
    Fault("css", "a { b { color: red } }", "nesting"),
    Fault("css", "@container (min-width: 1px) { a { color: red } }", "@container"),
    Fault("css", "@media (width < 1px) { a { color: red } }", "a range"),
]

SOUND_SCRIPT = """\
const own = { submitter: "", inert: true };
export const text = `${own.submitter}, ${own.inert}`.split(/, /);
document.querySelector("a")?.append(new Intl.PluralRules("uk").select(1));
export const last = document.body.dataset.last;
export const { fontFamily } = getComputedStyle(document.body);
addEventListener("click", ({ target }) => target, { once: true });
// Old phones: the screen dims as usual.
navigator.wakeLock?.request("screen");
"""

SOUND_STYLE = """\
.keys {
  display: grid;
  gap: 1px;
  height: 100vh;
  height: 100dvh;
  width: clamp(1px, 100vw - 2rem, 3px);
  -webkit-user-select: none;
  user-select: none;
  /* Old phones: the tick is blue. */
  accent-color: red;
}

.keys:focus-visible {
  outline: 1px solid;
}

@media (max-height: 400px) {
  .keys {
    gap: 2px;
  }
}

@supports (aspect-ratio: 1) {
  .tile {
    aspect-ratio: 1;
  }
}
"""
