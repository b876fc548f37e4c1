import{a as n}from"./chunks/Y3MIO5JG.js";var o="standalone"in navigator&&navigator.standalone===!0;n("#from-safari",a=>{a.hidden=!o});
