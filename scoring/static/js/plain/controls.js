// Shows what a page has for browsers without scripts, and works the buttons that the modules would.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 lacks it.

(function () {
  /**
   * @param {string} selector
   * @param {(element: HTMLElement) => void} act
   */
  function each(selector, act) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), act);
  }

  /**
   * With scripts on, the browser keeps the markup inside as text.
   * @param {HTMLElement} noscript
   */
  function reveal(noscript) {
    var shown = document.createElement("div");
    shown.className = noscript.className;
    shown.innerHTML = noscript.textContent;
    /** @type {Node} */ (noscript.parentNode).replaceChild(shown, noscript);
  }

  /** @param {HTMLElement} button */
  function copy(button) {
    var text = String(button.getAttribute("data-copy"));
    var area = document.createElement("textarea");
    area.value = text;
    area.readOnly = true;
    area.className = "unseen";
    /** @type {Node} */ (button.parentNode).insertBefore(area, button);
    area.select();
    area.setSelectionRange(0, text.length);
    var isCopied = document.execCommand("copy");
    area.remove();
    if (isCopied) button.textContent = button.getAttribute("data-done");
    else prompt(button.textContent, text);
  }

  each("body noscript", reveal);
  each("[data-copy]", function (button) {
    button.onclick = copy.bind(null, button);
  });
  each("[data-print]", function (button) {
    button.hidden = false;
    button.onclick = print.bind(window);
  });
  each("input[type=hidden][name=time_zone]", function (field) {
    if (window.Intl) field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone || "");
  });
})();
