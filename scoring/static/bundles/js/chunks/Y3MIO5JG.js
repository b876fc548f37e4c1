function d(o,c){let n=new WeakSet;function t(){for(let e of document.querySelectorAll(o))n.has(e)||(n.add(e),c(e))}t(),document.addEventListener("htmx:load",t)}export{d as a};
