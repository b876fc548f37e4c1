import{a,b,c,d}from"./chunks/IZ7S2Z5V.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{c as clearFailure,a as isHint,b as isOurs,d as showFailure};
