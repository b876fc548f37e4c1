// Draws what waits in the outbox, and asks the scorer when a round cannot go.

const byId = (id) => document.getElementById(id);
const CHOICES = { conflict: ["theirs", "mine", "next"], invalid: ["discard", "mend"] };

function plainPips({ pips }) {
  return [...document.querySelectorAll(".records .record")].map((_, side) => pips[side] ?? "✓");
}

const describe = (round) => `${round.title} · ${plainPips(round).join(" : ")}`;

export function drawUnsent(outbox) {
  // A round whose reply was lost may be on the sheet already.
  const unsent = outbox.waiting.filter(({ fields }) => !byId(`r-${fields.id}`));
  const first = Number(byId("board").dataset.nextNumber);
  const rows = unsent.map((round, index) => {
    const row = byId("unsent-row").content.firstChild.cloneNode(true);
    const [number, , title] = row.querySelectorAll("span");
    number.textContent = first + index;
    title.textContent = round.title;
    number.after(...plainPips(round).map((textContent) => Object.assign(document.createElement("span"), { className: "cell", textContent })));
    return row;
  });
  byId("unsent").replaceChildren(...rows);
  byId("next-number")?.replaceChildren(first + rows.length);
  if (byId("undo")) byId("undo").disabled = !rows.length && !byId("board").dataset.last;
}

export function drawTrouble({ trouble, isStuck, rounds }) {
  const problem = byId("problem");
  problem.hidden = !isStuck || !rounds.length;
  document.body.classList.toggle("troubled", !problem.hidden);
  if (problem.hidden) return;
  const parts = {
    message: trouble.message,
    theirs: trouble.theirs?.join("\n"),
    mine: trouble.mine ?? describe(rounds[0]),
    later: rounds.slice(1).map(describe).join("; "),
  };
  for (const part of problem.querySelectorAll("[data-part]")) {
    part.textContent = parts[part.dataset.part] ?? "";
    part.parentElement.hidden = !part.textContent;
  }
  const choices = trouble.theirs?.length === 0 ? ["discard", "next"] : (CHOICES[trouble.reason] ?? ["discard", "retry"]);
  for (const button of problem.querySelectorAll("button")) button.hidden = !choices.includes(button.dataset.choice);
  problem.scrollIntoView({ block: "nearest" });
}
