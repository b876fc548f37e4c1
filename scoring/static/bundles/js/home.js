"kept"in document.body.dataset&&import("./chunks/JCLXBTSK.js");
