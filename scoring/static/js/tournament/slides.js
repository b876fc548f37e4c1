// Turns the big screen's slides.

const SLIDE_MS = 12000;

let turn = 0;

function showTurn() {
  const slides = document.querySelectorAll(".slide");
  if (turn >= slides.length) turn = 0;
  for (const [index, slide] of slides.entries()) slide.toggleAttribute("hidden", index !== turn);
}

setInterval(() => {
  turn += 1;
  showTurn();
}, SLIDE_MS);
document.addEventListener("htmx:afterSettle", showTurn);
