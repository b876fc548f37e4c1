// A new league keeps its days by the time zone of the phone that made it.

const field = /** @type {HTMLInputElement} */ (document.getElementById("id_time_zone"));
field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
