import{a,b}from"./chunks/NDJC57FS.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{a as isOurs,b as showFailure};
