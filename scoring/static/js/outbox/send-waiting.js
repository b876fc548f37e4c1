// Sends what was left waiting in any league, from a page other than the party's.

import { toast } from "../app.js";
import { waitingLeagues } from "../storage.js";
import { Outbox } from "./outbox.js";
import { Sender } from "./sender.js";

/** @param {() => void} onChange */
export function sendAllWaiting(onChange) {
  return waitingLeagues().map((league) => {
    const outbox = new Outbox(league);
    const sender = new Sender(outbox, toast);
    outbox.listen(onChange);
    // Each try of a phone that cannot prove its link counts as a wrong link. A new link opens the league's page.
    const isShutOut = outbox.items.some(({ refused }) => refused?.reason === "access" && !refused.proven);
    if (isShutOut && !location.pathname.startsWith(league)) sender.respectRefusals();
    sender.send();
    return sender;
  });
}
