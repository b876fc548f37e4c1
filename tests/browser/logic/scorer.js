// What the party page's buttons do, with no board, keypad or panel to tap them on.

import { keepSeasonFresh } from "/js/league/catching-up.js";
import "/js/league/season-keeper.js";
import { discard } from "/js/outbox/listing.js";
import { BUTTON_HANDLERS, startParty } from "/js/party/buttons.js";
import "/js/party/evening/outbox-keeper.js";
import { bringToTable, outbox } from "/js/party/outbox-keeper.js";
import { questionsIn } from "/js/party/panels/questions.js";
import { knownPlayers } from "/js/party/players.js";
import { announceRemoteChanges, noteRemoteChanges } from "/js/party/remote-changes.js";
import { connect } from "/js/party/server.js";
import {
  draw,
  keeper,
  onDraw,
  opening,
  panels,
  show,
  shownId,
  shownPanel,
  shownView,
} from "/js/party/table.js";

let begun = null;

function nextRound() {
  const view = shownView();
  return { view, after: view.rounds.at(-1)?.id ?? null };
}

/** The first that waits for an answer, with its markup. */
function firstQuestion() {
  const panel = shownPanel() === "question" ? panels.get("question")() : questionsIn(outbox.ledger)[0];
  return panel && { ...panel, shown: new DOMParser().parseFromString(panel.markup.html, "text/html").body };
}

const textsOf = (parent, selector) =>
  [...parent.querySelectorAll(selector)].map(({ textContent }) => textContent);

Object.assign(device, {
  beginRound() {
    begun = nextRound();
  },
  save(fields) {
    keeper.saveRound(begun ?? nextRound(), fields);
    begun = null;
  },
  correct(number, fields) {
    const view = shownView();
    const corrects = view.rounds[number - 1];
    keeper.saveRound({ view, after: null, corrects }, fields ?? corrects.fields);
  },
  insert(number, fields) {
    const view = shownView();
    keeper.saveRound({ view, after: view.rounds[number - 2]?.id ?? null, isInsertion: true }, fields);
  },
  keepSeason: keepSeasonFresh,
  evening: () => keeper.eveningOf(shownView()).map(({ id }) => id),
  offered: () => [...knownPlayers().keys()],
  season: () => keeper.season(),
  act: (name, number) => BUTTON_HANDLERS[name](shownView(), shownView().rounds[number - 1]),
  start(names) {
    const { id, facts } = shownView();
    const playerOf = (name) => keeper.seated().find((each) => each.name === name) ?? { id: null, name };
    startParty(id, { rules: facts.rules, seats: names.map((side) => side.map(playerOf)) });
  },
  goOn() {
    const { next } = keeper.standingOf(shownView());
    keeper.fetch(next).then(() => show(next));
  },
  show,
  end: (how) => keeper.endParty(shownView(), how, how),
  queue: (change) => keeper.changeQueue(shownView(), change, "The queue"),
  waiting: () => keeper.queueOf(shownView()).waiting.join(""),
  discard: (kind) => discard([outbox], outbox.items.find((item) => item.kind === kind).id),
  takeBack: () => document.querySelector(".toast button").click(),
  answer: (index) => firstQuestion().onTap({ answer: String(index) }),

  question() {
    const { shown } = firstQuestion() ?? {};
    if (!shown) return null;
    const answers = [...shown.querySelectorAll(".answer")].map((answer) => {
      const [title, total, ...effects] = textsOf(answer, "b, .hint, .error");
      return { title, total, effects };
    });
    return { title: textsOf(shown, "h2")[0], lines: textsOf(shown, "p"), answers };
  },
  party() {
    const view = shownView();
    const hands = view.rounds.map(({ played }) => played.hands.flat()[0].pips);
    return {
      id: view.id,
      names: view.names,
      hands,
      inPlay: view.inPlay,
      canScore: view.facts.canScore,
      canCorrect: view.facts.canCorrect,
      ...keeper.standingOf(view),
    };
  },
  records: () => shownView().tally.records,
  unsent: () => outbox.items,
  toast: () => textsOf(document, ".toast p").join(),
});

// As party/page.js starts the same parts.
outbox.listen((cause) => {
  if (cause === "server") noteRemoteChanges();
  draw();
});
onDraw(() => {
  bringToTable(shownId());
  const view = shownView();
  if (view) announceRemoteChanges(view);
});
if (opening.facts) outbox.keep(opening.facts, opening.facts.id, opening.roundAges);
const sender = connect();
draw();
sender.send();
