// What the board's templates are filled with. The twin of board.py and rows.py in scoring/party/views/.

import { notesOn } from "../rules/rounds.js";
import { asShown, showsPoints } from "../rules/settings.js";
import { scoreAsShown } from "../rules/step.js";
import { fill } from "../stencils.js";
import { _, format } from "../wording/catalog.js";
import * as words from "../wording/rounds.js";
import { endingText } from "./fields.js";
import { cellsOf } from "./preview.js";
import { raceChart } from "./race.js";
import { hasNamedGoat } from "./rows.js";
import { opening } from "./table.js";

/** @import { Row, View } from "../outbox/view.js" */
/** @import { Markup } from "../stencils.js" */
/** @import { Standing } from "./table.js" */

const NEAR_THE_LIMIT = 0.75;

/**
 * @param {View} view
 * @param {Standing} standing
 * @param {(markup: Markup, id: string) => Markup} [forRow] Gives what to put in a round's place.
 */
export function boardOf(view, standing, forRow = (markup) => markup) {
  const { facts, tally, rounds, names, inPlay, isDeleted } = view;
  const summary = [`${opening.leagueName}, ${facts.day}`, ...words.describeResult(tally, names)];
  return fill("party/_board.html", {
    ...facts,
    ...standing,
    league: opening.league,
    in_pocket: opening.inPocket,
    can_score: facts.canScore,
    can_correct: facts.canCorrect,
    lost_rights: facts.lostRights,
    in_play: inPlay,
    deleted: isDeleted,
    is_fixed: facts.result !== null,
    has_no_records: !tally.shown,
    why_by_goat: words.whyByGoat(tally),
    is_named: hasNamedGoat(facts),
    is_nameless: words.isNameless(facts),
    is_for_points: showsPoints(facts.rules, names.length),
    is_finished_early: tally.isEarly,
    has_goat: tally.over,
    lead: inPlay ? words.leadLabel(facts.rules, tally, names) : "",
    sides: names.length,
    pairs: view.table.pairs,
    limit: facts.rules.limit,
    records: names.map((_names, side) => recordOf(view, side)),
    carried: tally.score.carried ? format(_("Eggs: %d carried"), tally.score.carried) : "",
    from_paper: words.isFromPaper(tally) ? asShown(facts.rules, tally.start.written).join(" : ") : "",
    rows: rounds.map((row, index) => forRow(rowOf(view, row, index), row.id)),
    last_id: rounds[rounds.length - 1]?.id ?? "",
    next_number: rounds.length + 1,
    undo_label: rounds.length ? format(_("Undo round %d"), rounds.length) : _("Undo"),
    previous: isDeleted || !rounds.length ? facts.follows : null,
    reopened: inPlay && standing.reopened,
    next: inPlay ? null : standing.next,
    has_several_goats: tally.goats.length > 1,
    has_winners: tally.winners.length > 0,
    chart: inPlay ? null : raceChart(view),
    summary: tally.over && !isDeleted ? summary.join("\n") : "",
    reminds_of_owner_link: facts.remindsOfOwnerLink,
  });
}

/**
 * @param {View} view
 * @param {number} side
 */
function recordOf({ facts, tally, names }, side) {
  const shown = scoreAsShown(facts.rules, tally.score);
  const [written, remembered] = [shown.written[side], shown.remembered[side]];
  return {
    label: words.sideLabel(names[side]),
    players: names[side].map((name, seat) => ({
      name,
      ending: endingText(side, names[side].length === 2 ? seat : null),
    })),
    written: words.recordText(tally.shown, side),
    remembered,
    remembered_label: remembered ? words.rememberedLabel(remembered) : "",
    near: written >= facts.rules.limit * NEAR_THE_LIMIT && !showsPoints(facts.rules, names.length),
    goat: tally.goats.includes(side),
    won: tally.winners.includes(side),
    dry: tally.dry.includes(side),
  };
}

/**
 * @param {View} view
 * @param {Row} row
 * @param {number} index
 */
function rowOf(view, { id, played, isUnsent, fields }, index) {
  const { facts, names, table } = view;
  const step = view.tally.steps[index];
  const title = step
    ? words.roundLabel(played, names)
    : `${words.describeRound(played, names)}. ${_("Not counted: the party was already over.")}`;
  return fill("party/_row.html", {
    number: index + 1,
    uid: id,
    title,
    is_fish: played.out === null,
    cells: step ? cellsOf(view, step) : [],
    notes: notesOn(played, table).map((note) => words.explainNote(note, names)),
    editable: Boolean(fields),
    is_settled: facts.settled,
    is_unsent: isUnsent,
  });
}
