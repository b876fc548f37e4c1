// The season's keeper in the pocket.

import { localDay, playedOf } from "../evening/played.js";
import { keeper } from "../party/table.js";
import { _ } from "../wording/catalog.js";
import { noteOf } from "./entry-storage.js";
import { hashOf } from "./merging/versions.js";
import { deletedKept, viewOfKept } from "./parties.js";
import { liveKept, liveSeasons } from "./party-storage.js";

/** @import { Line } from "../season/types.js" */
/** @import { Kept } from "./party-storage.js" */

/** @type {WeakMap<Kept, Line | null>} */
const lines = new WeakMap();

/** @param {Kept} kept */
function lineOf(kept) {
  if (!lines.has(kept)) {
    const view = viewOfKept(kept);
    lines.set(
      kept,
      view && { ...playedOf(view, view.began.getTime()), date: localDay(view.began.getTime()) },
    );
  }
  return lines.get(kept);
}

keeper.season = () => {
  const { places_by, least_parties } = noteOf("league").top ?? {};
  return {
    lines: liveKept().flatMap((kept) => lineOf(kept) ?? []),
    seasons: liveSeasons().map(({ id, value }) => ({
      key: `season-${Number.parseInt(hashOf(id), 16)}`,
      name: value.name,
      first: value.from,
      last: value.to,
    })),
    today: keeper.today(),
    placesBy: places_by === "share" ? "share" : "wins",
    leastParties: Number.isInteger(least_parties) && least_parties > 0 ? least_parties : null,
    more: {
      standings: [
        { title: _("Players"), panel: "players" },
        { title: _("Seasons"), panel: "seasons" },
      ],
      history: deletedKept().length ? [{ title: _("Deleted parties"), panel: "deleted" }] : [],
    },
  };
};
