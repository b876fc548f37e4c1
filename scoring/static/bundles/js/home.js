"kept"in document.body.dataset&&import("./chunks/KCILKREB.js");
