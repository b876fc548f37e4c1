// Puts the phone's choice of light, dark or automatic on the page, and works _theme_switch.html.
// It is no module, so that it runs before anything is painted.
{
  const KEY = "kozel:theme";
  const marks = document.documentElement.dataset;

  const follow = () => {
    try {
      marks.theme = localStorage.getItem(KEY) || "auto";
    } catch {
      marks.theme = marks.theme || "auto";
    }
  };

  follow();
  // The choice may have changed in another tab, or while this page waited behind the Back button.
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);

  addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLButtonElement} */ (target);
    if (!button.matches(".themes button")) return;
    marks.theme = button.value;
    try {
      localStorage.setItem(KEY, button.value);
    } catch {
      // Where the browser stores nothing, the choice lasts as long as the page.
    }
  });
}
