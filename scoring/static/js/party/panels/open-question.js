// The one question that a tap has opened. It has an address, so that Back leaves it unanswered.

import { newId } from "../../storage.js";
import { panels, show, shownId, shownPanel } from "../table.js";
import { question } from "./question.js";

/** @import { Question } from "./question.js" */
/** @import { Panel } from "../table.js" */

/** @type {Panel | null} */
let asked = null;

/**
 * @param {Question} asking
 * @param {() => boolean} [isReady] Until it is, the first answer leaves the question open.
 */
export function ask(asking, isReady = () => true) {
  const panel = shownPanel();
  const answers = asking.answers.map((answer, index) => ({
    ...answer,
    act() {
      if (index === 0 && !isReady()) return;
      asked = null;
      show(shownId(), { panel, inPlace: true });
      answer.act();
    },
  }));
  asked = question(null, { id: newId() }, { ...asking, answers });
  show(shownId(), { panel: "question" });
}

panels.set("question", () => asked);
