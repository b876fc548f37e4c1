import{a,b}from"./chunks/ODUB6DZ5.js";import"./chunks/Y3MIO5JG.js";export{a as followSettings,b as offerPresets};
