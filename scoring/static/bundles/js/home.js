"kept"in document.body.dataset&&import("./chunks/MJHJO7D3.js");
