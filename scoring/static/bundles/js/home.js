"kept"in document.body.dataset&&import("./chunks/6JSEMUDG.js");
