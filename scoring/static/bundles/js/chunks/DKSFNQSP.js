import{a}from"./AXDVCZUF.js";import"./55IXSLVV.js";import"./IK2BOTVE.js";import"./PVCZ4JLK.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
