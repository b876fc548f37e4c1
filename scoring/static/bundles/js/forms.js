import{a,b,c}from"./chunks/GGOFN76K.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{b as clearFailure,a as isOurs,c as showFailure};
