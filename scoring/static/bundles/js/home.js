"kept"in document.body.dataset&&import("./chunks/2UEX7P7N.js");
