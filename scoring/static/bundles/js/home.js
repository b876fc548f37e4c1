"kept"in document.body.dataset&&import("./chunks/KM2EHNFR.js");
