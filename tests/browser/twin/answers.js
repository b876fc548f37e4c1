// How the twin answers. answers.py has the same functions, and must give the same JSON.

import { BadEntry, fieldsOf, readChecked, readRound } from "/js/party/fields.js";
import {
  handsFromJson,
  handsToJson,
  lastFromJson,
  PIPS_IN_SET,
  RuleError,
  readHand,
  SET,
} from "/js/rules/hands.js";
import { leaderOf } from "/js/rules/lead.js";
import { rank, reachedLimit, replay, scoreAfter } from "/js/rules/replay.js";
import {
  checkRound,
  countsPartner,
  notesOn,
  pricedTwelves,
  pricesLoneTiles,
  tableOf,
} from "/js/rules/rounds.js";
import { CHOICES, dealtFor, NUMBERS, PRESETS, presetOf, rulesFromJson } from "/js/rules/settings.js";
import { scoreAlike } from "/js/rules/step.js";
import { rulesCard } from "/js/wording/card.js";
import { explainError, quoted } from "/js/wording/errors.js";
import { notesOnResult, notesOnStart } from "/js/wording/paper.js";
import * as words from "/js/wording/rounds.js";
import { rulesName } from "/js/wording/settings.js";

const TOPICS = {
  constants: () => ({
    defaults: rulesFromJson({}),
    numbers: NUMBERS,
    choices: CHOICES,
    presets: PRESETS,
    set: SET,
    pips: PIPS_IN_SET,
  }),

  parties(party) {
    const { rules, table, rounds, tally } = replayed(party);
    return {
      tally,
      halfway: scoreAfter(tally, Math.floor(tally.steps.length / 2)),
      leader: leaderOf(rules, tally),
      reached_limit: reachedLimit(rules, tally.score),
      notes: rounds.map((played) => notesOn(played, table)),
      written: rounds.map((played) => handsToJson(played.hands)),
    };
  },

  party_words(party) {
    const { rules, table, rounds, tally } = replayed(party);
    const { seats } = party;
    return {
      rounds: rounds.map((played) => words.describeRound(played, seats)),
      notes: rounds.flatMap((played) => notesOn(played, table)).map((note) => words.explainNote(note, seats)),
      workings: tally.steps.flatMap((step) =>
        seats.map((_names, side) => words.explainColumn(step, side, rules, table)),
      ),
      remarks: tally.steps.map((step) => words.remarkOn(step, rules)),
      nameless: words.labelled(seats.map(() => [])),
      result: words.describeResult(tally, seats),
      lead: words.leadLabel(rules, tally, seats),
    };
  },

  from_paper({ rules: given, seats, start }) {
    const [rules, sides] = [rulesFromJson(given), seats.map(words.sideLabel)];
    return [notesOnResult(rules, start.written, sides), notesOnStart(rules, start, sides)];
  },

  written_rounds(question) {
    const { rules, table } = rulesAndTable(question);
    return checked(question.round, table, rules);
  },

  typed_rounds(question) {
    const { rules, table } = rulesAndTable(question);
    const played = orRefusal(readChecked, question.fields, table, rules);
    return {
      read: orRefusal(readRound, question.fields, table),
      checked: played,
      retyped: played.hands ? fieldsOf(played, rules) : null,
    };
  },

  round_pairs(question) {
    const { rules, table } = rulesAndTable(question);
    return scoreAlike(rules, table, round(question.one), round(question.other));
  },

  records: rank,

  settings(question) {
    const { rules, table } = rulesAndTable(question);
    return {
      rules,
      dealt: dealtFor(rules, question.seats.flat().length),
      preset: presetOf(rules),
      name: rulesName(rules),
      card: rulesCard(rules, table),
      counts_partner: countsPartner(table, rules),
      prices: [pricedTwelves(rules), pricesLoneTiles(rules)],
    };
  },

  letters(letter) {
    const texts = [`${letter}5${letter}`, `6${letter}4`, `6-4${letter}1-1`, `-${letter}5`, `${letter}5`];
    return { quoted: quoted(letter + letter), hands: texts.map((text) => orRefusal(readHand, text)) };
  },

  counts: (count) => [words.rememberedLabel(count), words.carriedLabel(count)],
};

export const answer = (topic, questions) => questions.map((question) => orRefusal(TOPICS[topic], question));

const rulesAndTable = (question) => ({
  rules: rulesFromJson(question.rules),
  table: tableOf(question.seats),
});

const round = (written) => ({
  ...written,
  hands: handsFromJson(written.hands),
  last: lastFromJson(written.last),
});

function checked(written, table, rules) {
  const played = round(written);
  checkRound(played, table, rules);
  return played;
}

function replayed(party) {
  const { rules, table } = rulesAndTable(party);
  const rounds = party.rounds.map((written) => checked(written, table, rules));
  const { start, result, abandoned, goat, finished } = party;
  return {
    rules,
    table,
    rounds,
    tally: replay(rules, table, rounds, { start, result, abandoned, goat, finished }),
  };
}

function orRefusal(ask, ...values) {
  try {
    return ask(...values);
  } catch (error) {
    if (error instanceof BadEntry) return { field: error.field, message: error.message };
    if (!(error instanceof RuleError)) throw error;
    if (error.key) return { kind: error.kind, key: error.key };
    return { ...error, words: explainError(error) };
  }
}
