// Keeps the screen on. It asks again at each tap, since an iPhone grants a page's first lock only during one.

let isWanted = false;
let isAsking = false;
// Old phones: there is never one. Others release it whenever the page is hidden.
/** @type {WakeLockSentinel | null} */
let lock = null;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  isWanted = wanted;
  update();
}

async function update() {
  // Old phones: they hold none.
  const isHeld = lock && !lock.released;
  if (isWanted && !isHeld && !isAsking && !document.hidden) {
    isAsking = true;
    // Old phones: the screen sleeps, as it does on plain HTTP and with a low battery.
    lock = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
    isAsking = false;
  }
  if (isWanted) return;
  // Old phones: there is none to release.
  lock?.release();
  lock = null;
}

addEventListener("click", update, true);
document.addEventListener("visibilitychange", update);
