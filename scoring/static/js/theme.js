// Puts the phone's choices of theme and text size on the page, and works _theme_switch.html.
// It is no module, so that it runs before anything is painted.
{
  const USUAL = { theme: "auto", text: "usual" };
  const marks = document.documentElement.dataset;

  const follow = () => {
    for (const [name, usual] of Object.entries(USUAL)) {
      try {
        marks[name] = localStorage.getItem(`kozel:${name}`) || usual;
      } catch {
        marks[name] = marks[name] || usual;
      }
    }
  };

  follow();
  // The choice may have changed in another tab, or while this page waited behind the Back button.
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);

  addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLButtonElement} */ (target);
    if (!button.matches(".themes button")) return;
    const { top } = button.getBoundingClientRect();
    marks[button.name] = button.value;
    // All above the switch has changed its size, and the switch must stay under the finger.
    scrollBy(0, button.getBoundingClientRect().top - top);
    dispatchEvent(new Event("resize"));
    try {
      localStorage.setItem(`kozel:${button.name}`, button.value);
    } catch {
      // Where the browser stores nothing, the choice lasts as long as the page.
    }
  });
}
