// Turns the big screen's slides. It is ES5, since a television's browser is often old.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 lacks it.

(function () {
  var SLIDE_MS = 12000;
  var turn = 0;

  function showTurn() {
    var slides = document.querySelectorAll(".slide");
    if (turn >= slides.length) turn = 0;
    Array.prototype.forEach.call(slides, function (slide, index) {
      slide.hidden = index !== turn;
    });
  }

  setInterval(function () {
    turn += 1;
    showTurn();
  }, SLIDE_MS);
  document.addEventListener("redrawn", showTurn);
})();
