"kept"in document.body.dataset&&import("./chunks/S2IFW5O7.js");
