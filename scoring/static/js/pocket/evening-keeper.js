// The evening's keeper in the pocket. A queue is kept beside its party, and goes into no copy.

import { eveningOf, livePredecessor, playedOf } from "../evening/played.js";
import { changed, NO_QUEUE } from "../evening/queue.js";
import { keeper } from "../party/table.js";
import { change } from "./corrections.js";
import { deletedLinks, liveKept, viewOf, viewsOf, withFacts } from "./parties.js";
import { freshKept, put } from "./shelf.js";

// Reading a party means replaying it, and the board asks for its evening at each drawing.
const NEARBY_MS = 2 * 24 * 3600 * 1000;

keeper.newsOf = () => null;
keeper.queueOf = ({ id }) => viewOf(id)?.kept.queue ?? NO_QUEUE;

keeper.eveningOf = ({ id }) => {
  const began = viewOf(id)?.began.getTime() ?? 0;
  const nearby = liveKept().filter(({ party }) => Math.abs(Date.parse(party.started) - began) < NEARBY_MS);
  const deleted = deletedLinks();
  const played = viewsOf(nearby).map((view) =>
    playedOf(view, view.began.getTime(), livePredecessor(view.kept.party.follows ?? null, deleted)),
  );
  return eveningOf(id, played);
};

keeper.changeQueue = ({ id, names }, queueChange) => {
  const kept = freshKept(id);
  if (kept) put({ ...kept, queue: changed(kept.queue ?? NO_QUEUE, queueChange, names.flat()) });
};

keeper.endParty = ({ id }, how) =>
  change(id, ({ kept, tally, facts, inPlay }) => {
    // Another tab may have ended it, or resumed it, already.
    if (inPlay === (how === "resume")) return kept;
    if (how === "finish") return withFacts(kept, { result: tally.score.written });
    if (how === "abandon") return withFacts(kept, { abandoned: true });
    return withFacts(kept, facts.abandoned ? { abandoned: undefined } : { result: undefined });
  });
