import{a}from"./N2MDVRHA.js";import"./55IXSLVV.js";import"./HL34MHEJ.js";import"./TQK7HXR4.js";import"./3WAEYJGQ.js";import"./ME6LSLCQ.js";import"./Y3MIO5JG.js";export{a as sendAllWaiting};
