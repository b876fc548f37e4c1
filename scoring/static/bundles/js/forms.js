import{a}from"./chunks/4DBPGBY4.js";import"./chunks/ME6LSLCQ.js";import"./chunks/Y3MIO5JG.js";export{a as isOurs};
