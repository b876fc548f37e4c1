import{a}from"./LCWGIRRG.js";import"./RQE24YJR.js";import"./PT3WGCIJ.js";import"./B5L2RIS2.js";import"./5WQAXZAM.js";export{a as sendAllWaiting};
