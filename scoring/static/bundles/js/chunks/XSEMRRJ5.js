import{a}from"./5KETQCW6.js";import"./55IXSLVV.js";import"./OYIDLPUM.js";import"./C74PKFOS.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
