var n="standalone"in navigator&&navigator.standalone===!0;document.getElementById("from-safari").hidden=!n;
