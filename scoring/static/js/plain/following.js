// Keeps a party's board or a league's overview in step with the server, which draws it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 lacks it.
// biome-ignore-all lint/style/useTemplate: ES5 lacks it.

(function () {
  // The server holds a question until something changes. These are as in ../polling.js.
  var HOLD_SECONDS = [25, 12, 5];
  var LONGER_AFTER_MS = 180000;
  var EVERY_MS = 1000;
  var PATIENCE_MS = 3000;
  var TIMEOUT_MS = 10000;
  // Unless a phone can prove that it had a link, each try counts as a wrong one.
  var SHUT_OUT_MS = { proven: 2000, unproven: 120000 };

  var AT_TABLE = "#table";

  var isAtTable = location.hash === AT_TABLE;
  var note = /** @type {HTMLElement} */ (document.getElementById("pulse"));
  var noSignal = note.getAttribute("data-stale") || "";

  /** @type {XMLHttpRequest | null} */
  var pending = null;
  var askedAt = { quick: 0, held: 0 };
  var timer = 0;
  var isResting = false;
  var wasHoldCut = false;
  var shortenings = 0;
  var lengthening = 0;

  /** @param {string} text */
  function say(text) {
    if (note.textContent !== text) note.textContent = text;
  }

  function stop() {
    var request = pending;
    pending = null;
    clearTimeout(timer);
    if (request) request.abort();
  }

  /** @param {"quick" | "held"} kind A held question proves nothing while it waits, so it only follows an answer. */
  function askNext(kind) {
    stop();
    // The phone's clock may have been set back.
    var since = Math.abs(Date.now() - askedAt[kind]);
    timer = setTimeout(ask.bind(null, kind), Math.max(0, EVERY_MS - since));
  }

  /** @param {"quick" | "held"} kind */
  function ask(kind) {
    var shown = document.querySelector("[data-seen]");
    if (!shown || document.hidden || isResting) return;
    var seconds = kind === "held" ? HOLD_SECONDS[shortenings] : 0;
    var address = "live/?seen=" + shown.getAttribute("data-seen");
    var request = new XMLHttpRequest();
    request.open("GET", seconds ? address + "&wait=" + seconds : address);
    request.setRequestHeader("HX-Request", "true");
    setTimeout(request.abort.bind(request), seconds ? seconds * 1000 + PATIENCE_MS : TIMEOUT_MS);
    request.onloadend = take.bind(null, request, shown, kind);
    pending = request;
    askedAt[kind] = Date.now();
    if (!seconds && !note.textContent) timer = setTimeout(say.bind(null, noSignal), PATIENCE_MS);
    request.send();
  }

  /**
   * @param {XMLHttpRequest} request
   * @param {Element} shown
   * @param {"quick" | "held"} kind
   */
  function take(request, shown, kind) {
    if (pending !== request) return;
    pending = null;
    var isChanged = request.status === 200 && request.responseText.indexOf("data-seen") >= 0;
    if (isChanged || request.getResponseHeader("HX-Reswap")) answered();
    else failed(request.responseText, kind);
    if (isChanged) redraw(shown, request.responseText);
  }

  function answered() {
    // If the quick question was late too, the signal is to blame and not a proxy.
    if (wasHoldCut && !note.textContent) changeHolds(1);
    wasHoldCut = false;
    say("");
    askNext("held");
  }

  /**
   * @param {string} body
   * @param {"quick" | "held"} kind
   */
  function failed(body, kind) {
    var refusal = refusalIn(body);
    wasHoldCut = kind === "held" && !refusal.message;
    if (!wasHoldCut) say(refusal.message || noSignal);
    if (refusal.reason === "access") rest(SHUT_OUT_MS[refusal.proven ? "proven" : "unproven"]);
    else askNext("quick");
  }

  /** @param {number} step 1 for shorter, and -1 for longer. */
  function changeHolds(step) {
    shortenings = Math.min(shortenings + step, HOLD_SECONDS.length - 1);
    clearTimeout(lengthening);
    if (shortenings) lengthening = setTimeout(changeHolds.bind(null, -1), LONGER_AFTER_MS);
  }

  /** @param {number} milliseconds */
  function rest(milliseconds) {
    stop();
    isResting = true;
    setTimeout(function () {
      isResting = false;
      startAfresh();
    }, milliseconds);
  }

  // On a hidden page this only ends the hold: a browser has six connections to a server, for all of its tabs.
  function startAfresh() {
    askedAt.quick = 0;
    askNext("quick");
  }

  /**
   * @param {string} body
   * @returns {{reason?: string, message?: string, proven?: boolean}}
   */
  function refusalIn(body) {
    try {
      return JSON.parse(body) || {};
    } catch (_notOurs) {
      return {};
    }
  }

  /**
   * @param {Element} shown
   * @param {string} html
   */
  function redraw(shown, html) {
    shown.outerHTML = html;
    var redrawn = document.createEvent("Event");
    redrawn.initEvent("redrawn", false, false);
    document.dispatchEvent(redrawn);
    followTable();
  }

  /** A TV has nobody to tap it, so a watcher follows the table, as in ../party/watching.js. */
  function followTable() {
    var newer = document.querySelector(".watching #sequel, .watching #earlier");
    if (!newer) isAtTable = true;
    else if (isAtTable) location.replace(newer.getAttribute("href") + AT_TABLE);
  }

  document.addEventListener("visibilitychange", startAfresh);
  addEventListener("pagehide", stop);
  addEventListener("pageshow", function (event) {
    if (event.persisted) startAfresh();
  });
  addEventListener("online", startAfresh);
  addEventListener("offline", function () {
    if (!isResting) say(noSignal);
    startAfresh();
  });
  startAfresh();
  followTable();
})();
