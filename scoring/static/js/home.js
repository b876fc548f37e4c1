// With no signal the service worker shows the home page as it was kept, and its scores are old.

if ("kept" in document.body.dataset) import("./kept-tables.js");
