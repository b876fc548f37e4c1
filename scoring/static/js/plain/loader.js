// In a browser that is too old for the modules, loads the scripts that make the plain forms whole.
// Every script in this folder is built as ES5.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 lacks it.

addEventListener("load", function () {
  if (document.documentElement.classList.contains("modules")) return;
  var loader = /** @type {Element} */ (document.querySelector("[data-load]"));
  String(loader.getAttribute("data-load"))
    .split(" ")
    .forEach(function (address) {
      document.head.appendChild(document.createElement("script")).src = address;
    });
});
