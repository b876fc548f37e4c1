"kept"in document.body.dataset&&import("./chunks/LNQX6WWN.js");
