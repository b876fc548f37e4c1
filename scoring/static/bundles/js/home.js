"kept"in document.body.dataset&&import("./chunks/UPJZSTHQ.js");
