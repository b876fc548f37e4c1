// Reloads a live page on a timer, as _reloading.html does with no scripts.
// It asks first, since a reload with no signal would leave a television on the browser's error page for good.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 lacks it.
// biome-ignore-all lint/style/useTemplate: ES5 lacks it.

(function () {
  var timer = /** @type {Element} */ (document.querySelector("meta[name=reloading]"));
  var note = /** @type {HTMLElement} */ (document.getElementById("pulse"));
  var everyMs = 1000 * Number(timer.getAttribute("data-seconds"));

  function ask() {
    var shown = document.querySelector("[data-seen]");
    if (!shown || document.hidden) return;
    var request = new XMLHttpRequest();
    request.open("GET", "live/?seen=" + shown.getAttribute("data-seen"));
    request.setRequestHeader("Accept", "application/json");
    request.timeout = everyMs;
    request.onloadend = function () {
      var isUnchanged = request.getResponseHeader("HX-Reswap");
      var hasNews = isUnchanged
        ? document.querySelector(".slide-number")
        : request.getResponseHeader("Kozel-Markup");
      var refusal = /^\{"reason"/.test(request.responseText) && JSON.parse(request.responseText);
      note.textContent = isUnchanged || hasNews ? "" : refusal.message || note.getAttribute("data-stale");
      // Unless a phone can prove that it had a link, each try counts as a wrong one.
      if (refusal.reason === "access" && !refusal.proven) clearInterval(asking);
      if (hasNews) location.replace(String(timer.getAttribute("content")));
    };
    request.send();
  }

  var asking = setInterval(ask, everyMs);
})();
