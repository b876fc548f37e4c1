import{a,b}from"./chunks/4ZABAKRL.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{a as isOurs,b as showFailure};
