"kept"in document.body.dataset&&import("./chunks/6AEQRCY5.js");
