// Tells the app on an iPhone's home screen how to get a league that only Safari has.

import { whenShown } from "./when-shown.js";

const isHomeScreenApp = "standalone" in navigator && navigator.standalone === true;

whenShown("#from-safari", (notice) => {
  notice.hidden = !isHomeScreenApp;
});
