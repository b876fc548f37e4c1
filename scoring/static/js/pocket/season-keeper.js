// The season's keeper in the pocket.

import { localDay, playedOf } from "../evening/played.js";
import { keeper } from "../party/table.js";
import { liveKept, viewsOf } from "./parties.js";

keeper.season = () => ({
  lines: viewsOf(liveKept()).map((view) => ({
    ...playedOf(view, view.began.getTime()),
    date: localDay(view.began.getTime()),
  })),
  seasons: [],
  today: localDay(Date.now()),
  placesBy: "wins",
  leastParties: null,
  more: { standings: [], history: [] },
});
