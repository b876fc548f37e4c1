import{a}from"./EWDF24ML.js";import"./55IXSLVV.js";import"./PT3WGCIJ.js";import"./B5L2RIS2.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
