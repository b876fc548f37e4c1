import{a,b}from"./chunks/7BRTEOWT.js";import"./chunks/Y3MIO5JG.js";export{a as followSettings,b as offerPresets};
