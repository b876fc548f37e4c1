var e=document.getElementById("id_time_zone");e.value=Intl.DateTimeFormat().resolvedOptions().timeZone;
