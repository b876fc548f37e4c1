// Sends rounds that were left waiting in any league, and says so while they wait.
import { waitingLeagues } from "./storage.js";

const notice = document.getElementById("waiting");

function draw() {
  notice.hidden = !waitingLeagues().length;
}

draw();
if (!notice.hidden) import("./outbox/send-waiting.js").then(({ sendAllWaiting }) => sendAllWaiting(draw));

document.addEventListener("submit", (event) => {
  const form = event.target;
  const league = form.dataset.forgets;
  if (!waitingLeagues().includes(league) || form.dataset.warned) return;
  event.preventDefault();
  event.stopPropagation(); // Before htmx sends it.
  form.dataset.warned = "yes";
  const warning = Object.assign(document.createElement("p"), { className: "notice bad" });
  warning.textContent = notice.dataset.forgetting;
  warning.setAttribute("role", "alert");
  form.before(warning);
  form.scrollIntoView({ block: "nearest" });
}, true);
