import"./chunks/IHGGYNOA.js";
