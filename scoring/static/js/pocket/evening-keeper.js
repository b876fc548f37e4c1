// The evening's keeper in the pocket. A queue is kept beside its party, and goes into no copy.

import { eveningAt, playedOf } from "../evening/played.js";
import { changed, NO_QUEUE } from "../evening/queue.js";
import { keeper } from "../party/table.js";
import { isNameless } from "../wording/rounds.js";
import { change } from "./corrections.js";
import { queueOfView, viewOf, viewOfKept, viewsIn, withFacts } from "./parties.js";
import { freshKept, put } from "./party-storage.js";

keeper.newsOf = () => null;
keeper.eveningOf = ({ evening }) => viewsIn(evening).map((view) => playedOf(view, view.began.getTime()));
keeper.hasQueue = ({ facts, inPlay, evening }) =>
  !isNameless(facts) && (inPlay || evening === eveningAt(Date.now()));

keeper.queueOf = ({ id }) => {
  const view = viewOf(id);
  return view && keeper.hasQueue(view) ? queueOfView(view) : NO_QUEUE;
};

keeper.changeQueue = ({ id }, queueChange) => {
  const view = viewOfKept(freshKept(id));
  if (view) put({ ...view.kept, queue: changed(queueOfView(view), queueChange, view.names.flat()) });
};

keeper.endParty = ({ id }, how) =>
  change(id, ({ kept, facts, inPlay }) => {
    // Another tab may have ended it, or resumed it, already.
    if (inPlay === (how === "resume")) return kept;
    if (how === "finish") return withFacts(kept, { finished: true });
    if (how === "abandon") return withFacts(kept, { abandoned: true });
    return withFacts(kept, facts.abandoned ? { abandoned: undefined } : { finished: undefined });
  });
