import{a}from"./4PB6JG2W.js";import"./55IXSLVV.js";import"./JW65WR5W.js";import"./LXNPXG3I.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
