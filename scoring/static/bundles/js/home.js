"kept"in document.body.dataset&&import("./chunks/LPXCQBJU.js");
