import{a,b}from"./chunks/55IXSLVV.js";import"./chunks/Y3MIO5JG.js";export{b as clearToasts,a as toast};
