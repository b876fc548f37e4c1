// Hides what does not go with a form's choices, where forms.css cannot, for want of `:has`.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 lacks it.
// biome-ignore-all lint/complexity/useOptionalChain: ES5 lacks it.

(function () {
  /**
   * @param {ParentNode} holder
   * @param {string} selector
   * @param {(element: HTMLElement, index: number) => void} act
   */
  function each(holder, selector, act) {
    Array.prototype.forEach.call(holder.querySelectorAll(selector), act);
  }

  /** @param {HTMLElement} group */
  function showChosenExample(group) {
    var choices = group.querySelectorAll("input");
    each(group, ".examples > *", function (example, index) {
      example.hidden = !choices[index].checked;
    });
    each(group, '[value="own"]', function (own) {
      /** @type {HTMLElement} */ (own.parentNode).hidden = !group.querySelector('[value="own"]:checked');
    });
  }

  function followChoices() {
    var inPairs = Boolean(document.querySelector('[value="pairs"]:checked'));
    each(document, ".choices", showChosenExample);
    each(document, ".pair-name", function (name) {
      name.hidden = !inPairs;
    });
    each(document, ".pair-name + .chair .chair-numbers", function (numbers) {
      numbers.hidden = inPairs;
    });
  }

  if (window.CSS && CSS.supports("selector(:has(a))")) return;
  followChoices();
  addEventListener("input", followChoices);
  // Older browsers tell of a tapped radio button only so.
  addEventListener("change", followChoices);
  addEventListener("pageshow", followChoices);
  addEventListener("htmx:load", followChoices);
})();
