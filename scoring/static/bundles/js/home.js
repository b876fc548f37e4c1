"kept"in document.body.dataset&&import("./chunks/DQ76LRHX.js");
