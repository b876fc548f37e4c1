import{a,b}from"./chunks/RQE24YJR.js";import"./chunks/5WQAXZAM.js";export{b as clearToasts,a as toast};
