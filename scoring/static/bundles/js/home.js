"kept"in document.body.dataset&&import("./chunks/FBXM2TI5.js");
