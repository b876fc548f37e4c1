import{a}from"./SGJIATAA.js";import"./55IXSLVV.js";import"./O5OIZPXG.js";import"./PSXATU2G.js";import"./JXUSFHGX.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
