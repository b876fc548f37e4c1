"kept"in document.body.dataset&&import("./chunks/BZHS6TLT.js");
