import"./chunks/6NAS6N4W.js";import"./chunks/Y3MIO5JG.js";
