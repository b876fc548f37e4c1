import{a}from"./chunks/PJ7WVCXB.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{a as isOurs};
