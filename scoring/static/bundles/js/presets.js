import{a,b}from"./chunks/LIWPPMCM.js";import"./chunks/Y3MIO5JG.js";export{a as followSettings,b as offerPresets};
