import{a,b}from"./chunks/YQ2MXD7A.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{a as isOurs,b as showFailure};
