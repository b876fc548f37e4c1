// A round and its working, in words. The twin of scoring/party/wording/rounds.py.

import { handText, worth as worthOf } from "../rules/hands.js";
import { leaderOf } from "../rules/lead.js";
import { hasEnded, isBlank } from "../rules/replay.js";
import { isPairTotal, pipsOf } from "../rules/rounds.js";
import { finishOf, showsPoints } from "../rules/settings.js";
import { _, format, ngettext } from "./catalog.js";

/** @import { Entry, Hand } from "../rules/hands.js" */
/** @import { Tally } from "../rules/replay.js" */
/** @import { Note, Round, Rules, Table } from "../rules/rounds.js" */
/** @import { Step, Working } from "../rules/step.js" */
/** @typedef {string[][]} Seats The names on each side. */

/** @param {string[]} names */
export const sideLabel = (names) => names.join(" + ");

/**
 * The names to show. Where nobody is named, each side has one word, however many sit on it.
 * @param {Seats} seats
 */
export function labelled(seats) {
  if (seats[0].length) return seats;
  return seats.length === 2
    ? [[_("We")], [_("They")]]
    : seats.map((_none, side) => [format(_("Player %d"), side + 1)]);
}

/**
 * Each side is empty where nobody is named.
 * @param {{seats: {name: string}[][]}} setup
 */
export const peopleIn = ({ seats }) => seats.map((side) => side.flatMap(({ name }) => name || []));

/** @param {{seats: {name: string}[][]}} setup */
export const isNameless = ({ seats }) => !seats[0][0].name;

/** @param {{seats: {name: string}[][]}} setup */
export const namesIn = (setup) => labelled(peopleIn(setup));

/** @param {{seats: {name: string}[][]}} setup */
export const titleOf = (setup) => namesIn(setup).map(sideLabel).join(" — ");

/**
 * @param {number | null} out
 * @param {number | null} seat
 * @param {Seats} seats
 */
export function endingLabel(out, seat, seats) {
  if (out === null) return _("Fish");
  return format(_("Out: %s"), playerOrSide(out, seat, seats));
}

/**
 * @param {Round} played
 * @param {Seats} seats
 */
export function roundLabel({ out, seat, last }, seats) {
  const ending = endingLabel(out, seat, seats);
  return last ? format(_("%(ending)s, on %(tile)s"), { ending, tile: last }) : ending;
}

/**
 * Empty where the lead goes by rounds that were written on paper.
 * @param {Rules} rules
 * @param {Tally} tally
 * @param {Seats} seats
 */
export function leadLabel(rules, tally, seats) {
  const leader = leaderOf(rules, tally);
  if (leader) return format(_("Leads: %s"), playerOrSide(leader.side, leader.seat, seats));
  return rules.lead !== "double" && isFromPaper(tally) ? "" : _("Leads: the lowest double");
}

/** @param {Tally} tally */
export const isFromPaper = ({ start }) => !isBlank(start);

/**
 * @param {number} side
 * @param {number | null} seat
 * @param {Seats} seats
 */
const playerOrSide = (side, seat, seats) =>
  (seat === null ? undefined : seats[side][seat]) ?? sideLabel(seats[side]);

/** @param {Entry} entry */
export const entryText = (entry) => entry.map(handText).join(" + ");

/**
 * @param {Round} played
 * @param {Seats} seats
 */
export function describeRound(played, seats) {
  const { out, seat } = played;
  /** @param {number} side */
  const holder = (side) => (side === out && seat !== null && seats[side][1 - seat]) || sideLabel(seats[side]);
  const hands = played.hands.flatMap((entry, side) =>
    entry.length ? [`${holder(side)}: ${entryText(entry)}`] : [],
  );
  return `${roundLabel(played, seats)} · ${hands.join("; ")}`;
}

const NO_RECORD = "—";

/** @param {Tally} tally */
export const totalText = (tally) => tally.shown?.join("\xa0:\xa0") ?? NO_RECORD;

/**
 * @param {number[] | null} records
 * @param {number} side
 */
export const recordText = (records, side) => `${records?.[side] ?? NO_RECORD}`;

/**
 * The plain pips: "23" for going out, "23 : 17" for a fish.
 * @param {Round} played
 */
export const pipsText = (played) =>
  played.hands.flatMap((entry, side) => (entry.length ? [pipsOf(played, side)] : [])).join("\xa0:\xa0");

/**
 * The pips may go to the next line. Tied to a long name, they would be cut between their digits.
 * @param {Round} played
 * @param {string[][]} names
 */
export const briefly = (played, names) => `${roundLabel(played, names)}\xa0· ${pipsText(played)}`;

/** @type {Record<string, Intl.DateTimeFormat>} By language. Making one takes a slow phone milliseconds. */
const dateFormats = {};

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/**
 * When a party began, as its board says it.
 * @param {Date} began
 * @param {string} language
 */
export function dayAndTime(began, language) {
  const [year, month, day] = [began.getFullYear(), began.getMonth(), began.getDate()];
  dateFormats[language] ??= new Intl.DateTimeFormat(language, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  const date = dateFormats[language].format(Date.UTC(year, month, day));
  return {
    day: `${twoDigits(day)}.${twoDigits(month + 1)}.${year}`,
    when: `${date} ${year}, ${twoDigits(began.getHours())}:${twoDigits(began.getMinutes())}`,
  };
}

/** @param {string} day Such as 2026-05-09. */
export const dayText = (day) => day.split("-").reverse().join(".");

/** @param {string} text As `dayText` gives it. */
export const dayFromText = (text) => text.split(".").reverse().join("-");

/** @param {string[]} labels */
export const goatsLine = (labels) =>
  format(labels.length > 1 ? _("Goats: %s") : _("Goat: %s"), labels.join("; "));

/**
 * Empty where the records decide.
 * @param {Tally} tally
 */
export function whyByGoat({ records, shown, steps, goats }) {
  if (records) return "";
  if (!shown) return _("Nobody kept the records.");
  const last = steps[steps.length - 1];
  return last?.isFinal && last.winner !== goats[0]
    ? format(_("Going out on %s ended the party."), `${last.played.last}`)
    : _("The table named the goat.");
}

/**
 * The result in lines, to paste into a chat.
 * @param {Tally} tally
 * @param {Seats} seats
 */
export function describeResult(tally, seats) {
  const { records, shown, goats, winners, dry } = tally;
  /** @param {number[]} sides */
  const labels = (sides) => sides.map((side) => sideLabel(seats[side]));
  const lines = (shown ?? []).map((total, side) => `${sideLabel(seats[side])}: ${total}`);
  if (!records) lines.push(whyByGoat(tally));
  if (goats.length) lines.push(goatsLine(labels(goats)));
  if (winners.length)
    lines.push(format(dry.length ? _("Dry win: %s") : _("Win: %s"), labels(winners).join("; ")));
  return lines;
}

/**
 * Whose working stands under this side. Shown as points, penalties change columns and nothing else does.
 * @type {(step: Step, side: number, rules: Rules) => number}
 */
export const ownerOfColumn = ({ workings }, side, rules) =>
  showsPoints(rules, workings.length) && workings.some(({ penalty }) => penalty) ? 1 - side : side;

/** @type {(step: Step, side: number, rules: Rules, table: Table) => string} */
export function explainColumn(step, side, rules, table) {
  const owner = ownerOfColumn(step, side, rules);
  const { worth } = step.workings[side];
  const lightest = side === step.winner && step.played.out === null && format(_("Lightest hand: %d."), worth);
  if (owner !== step.winner)
    return [lightest, explainPenalty(step, owner, rules, table)].filter(Boolean).join(" ");
  let said = lightest || _("Went out.");
  // Shown as points, what a win clears stood in the loser's column.
  if (owner !== side) said = format(_("Left in hand: %d."), worth);
  else if (!lightest && step.played.hands[side].length) said = format(_("Left with the partner: %d."), worth);
  return [said, ...whatWasCleared(step.workings[owner])].join(" ");
}

/** @type {(step: Step, side: number, rules: Rules, table: Table) => string} */
function explainPenalty(step, side, rules, table) {
  const working = step.workings[side];
  if (working.fate === "redealt") {
    return format(_("%d in hand. A tie is redealt, so nothing is written."), working.worth);
  }

  const terms = [ownTerms(step.played, side, rules, table), ...addedTerms(working)].join(" ");
  const points = working.fate === "carried" ? working.worth : working.points;
  const sum = terms === String(points) ? terms : `${terms} = ${points}`;
  const values = { sum, threshold: rules.threshold };
  if (working.fate === "written") {
    const records = `${step.before.written[side]}\xa0→\xa0${step.after.written[side]}`;
    return format(_("%(sum)s written: %(records)s"), { sum, records });
  }
  if (working.fate === "carried") return format(_("%(sum)s carried: the fish is tied"), values);
  if (working.fate === "spent") return format(_("%(sum)s not written: it goes on the wipe"), values);
  if (working.fate === "dropped") return format(_("%(sum)s not written: under %(threshold)d"), values);
  if (rules.threshold_rule === "opening") {
    return format(_("%(sum)s remembered until one round brings %(threshold)d"), values);
  }
  return format(_("%(sum)s remembered: under %(threshold)d"), values);
}

/**
 * Before it is saved.
 * @param {Step} step
 * @param {Rules} rules
 */
export function remarkOn(step, rules) {
  if (hasEnded(rules, step.before, [step])) return _("This round ends the party.");
  const fallsShort = finishOf(rules, step.workings.length, step.played.last);
  return fallsShort ? format(_("Under %d: the party goes on."), rules.threshold) : "";
}

/**
 * @param {Note} note
 * @param {Seats} seats
 */
export function explainNote({ doubt, pips, side }, seats) {
  const values = { pips, side: side === null ? "" : sideLabel(seats[side]) };
  switch (doubt) {
    case "ODD_FISH":
      return format(
        _("The hands add up to %(pips)d, but a fish is always even. Miscounted, or a tile missing?"),
        values,
      );
    case "HUGE_HAND":
      return format(_("%(side)s: %(pips)d is next to impossible. A slip of the finger?"), values);
    case "EMPTY_PAIR":
      return format(_("%(side)s: a pair can hardly hold 0. Count again?"), values);
    case "TWO_BLANKS":
      return _("Two players hold 0, but the set has only one 0-0.");
  }
}

/** @param {number} points */
export const rememberedLabel = (points) => format(ngettext("%d remembered", "%d remembered", points), points);

/** @param {number} points */
export const carriedLabel = (points) => format(ngettext("%d carried", "%d carried", points), points);

/** @param {Working} won */
const whatWasCleared = ({ wiped, burnt }) =>
  [
    wiped && format(_("The record is wiped: %s."), `${wiped}\xa0→\xa00`),
    burnt && format(ngettext("%d remembered is burnt.", "%d remembered are burnt.", burnt), burnt),
  ].filter(Boolean);

/**
 * @param {Round} played
 * @param {number} side
 * @param {Rules} rules
 * @param {Table} table
 */
function ownTerms(played, side, rules, table) {
  if (isPairTotal(played, side, table)) return String(pipsOf(played, side));
  return played.hands[side].map((hand) => handTerm(hand, rules)).join(" + ");
}

/**
 * @param {Hand} hand
 * @param {Rules} rules
 */
function handTerm(hand, rules) {
  const worth = worthOf(hand, rules);
  if (worth === hand.pips) return String(worth);
  if (hand.tiles.length === 2) return format(_("%d for 0-0 with 6-6"), worth);
  return format(_("%(worth)d for the lone %(tile)s"), { worth, tile: hand.pips ? "6-6" : "0-0" });
}

/** @param {Working} working */
function addedTerms({ penalty, recalled }) {
  if (!penalty) return [];
  const { winners, partner, carried } = penalty;
  const terms = [];
  if (winners) terms.push(winners > 0 ? "+" : "−", format(_("%d of the lightest hand"), Math.abs(winners)));
  if (partner) terms.push("+", format(_("%d of the winner’s partner"), partner));
  if (recalled) terms.push("+", rememberedLabel(recalled));
  if (carried) terms.push("+", carriedLabel(carried));
  return terms;
}
