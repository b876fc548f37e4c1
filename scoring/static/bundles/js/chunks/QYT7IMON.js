import{a}from"./L4HHPC2I.js";import"./55IXSLVV.js";import"./V3ISCOC4.js";import"./TQK7HXR4.js";import"./3WAEYJGQ.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
