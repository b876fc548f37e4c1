// Sends rounds that were left waiting in any party, and says so while they wait.
import { Outbox, keepBoard, waitingPaths } from "./outbox.js";

const notice = document.getElementById("waiting");

function draw() {
  const [path] = waitingPaths();
  notice.hidden = !path;
  if (path) notice.href = path;
}

for (const path of waitingPaths()) {
  new Outbox(path, { onSaved: (board) => keepBoard(path, board), onChange: draw }).send();
}
