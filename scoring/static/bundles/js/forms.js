import{a,b,c,d}from"./chunks/DC7JS5DQ.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{c as clearFailure,a as isHint,b as isOurs,d as showFailure};
