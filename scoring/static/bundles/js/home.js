"kept"in document.body.dataset&&import("./chunks/HGG3B4RO.js");
