// Lays a card out as a picture. Sizes are chosen so that the names and the score read at a fifth of its width.

import { BONE, BRASS, drawFelt, drawMark, EDGE, GOLD, INK, RED, slab } from "./figures.js";
import { fit, PLUS, widthOf, write } from "./lettering.js";

/** @import { Pen } from "./lettering.js" */

/**
 * @typedef {{label: string, value: string | number, mark?: "goat" | "cup" | null}} Row
 * @typedef {object} Card
 * @property {string} title The league or the player.
 * @property {string} subtitle The date or the year.
 * @property {string} heading Such as "Goat of the evening".
 * @property {string[]} names Who that is.
 * @property {"goat" | "cup"} figure
 * @property {string} [score] Such as "104 : 57".
 * @property {Row[]} rows
 * @property {string} [footer]
 * @property {string} text The same in plain words.
 * @property {string} fileName
 */

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const MOST_NAMES = 4;
const MOST_ROWS = 12;

/** @param {Card} card */
export function drawCard(card) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const rows = rowsThatFit(card.rows);
  // A party's score only repeats its rows, so then they are drawn large in its place.
  const scoreIsRows = `${card.score?.split(" : ").sort()}` === `${rows.map(({ value }) => value).sort()}`;
  const isDuel = scoreIsRows && rows.length === 2;
  const score = !scoreIsRows && card.score;
  const rowHeight = rows.length > 4 ? 72 : 96;
  const slabHeight = isDuel ? 290 : rows.length * rowHeight + 24;
  const names = fitNames(pen, card.names);
  const footer = fit(pen, card.footer ? [card.footer] : [], INNER, 104, 56, 40);

  // From the foot upwards. The figure takes the room that is left.
  const belowSlab = 62 + footer.height;
  const belowNames = belowSlab + (rows.length ? slabHeight + 24 : 0) + (score ? 140 : 0);
  const belowFigure = belowNames + names.height + 100;
  const height = Math.max(WIDTH, Math.round(belowFigure + 450));
  const figureSize = height - belowFigure - 150;
  const slabTop = height - belowSlab - slabHeight;
  canvas.width = WIDTH;
  canvas.height = height;

  /** @type {(text: string, y: number, size: number, colour: string) => void} */
  const line = (text, y, size, colour) =>
    write(pen, fit(pen, [text], INNER, size * 1.15 + 1, size, size * 0.7), MIDDLE, y, colour);

  drawFelt(pen, card.figure, 150 + figureSize / 2, figureSize);
  line(card.title, 60, 54, BONE);
  line(card.subtitle, 116, 38, EDGE);
  line(card.heading, height - belowFigure + 52, 88, GOLD);
  write(pen, names, MIDDLE, height - belowNames - names.height / 2, BONE);
  if (score) line(score, height - belowNames + 70, 120, GOLD);
  write(pen, footer, MIDDLE, height - belowSlab / 2 + 4, GOLD);
  if (rows.length) {
    slab(pen, EDGE, MARGIN, slabTop + 12, INNER, slabHeight, 40);
    slab(pen, BONE, MARGIN, slabTop, INNER, slabHeight, 40);
  }
  if (isDuel) drawDuel(pen, rows, slabTop);
  else drawRows(pen, rows, slabTop + 12, rowHeight);
  return canvas;
}

/**
 * The middle of a long table is left out, since its goats are at the foot.
 * @param {Row[]} rows
 * @returns {Row[]}
 */
function rowsThatFit(rows) {
  if (rows.length <= MOST_ROWS) return rows;
  const half = MOST_ROWS / 2;
  return [...rows.slice(0, half), { label: "…", value: "" }, ...rows.slice(1 - half)];
}

/**
 * On one line while that keeps them large, and otherwise a name to a line.
 * @param {Pen} pen
 * @param {string[]} all
 */
function fitNames(pen, all) {
  const names = all.slice(0, MOST_NAMES);
  if (all.length > MOST_NAMES) names[MOST_NAMES - 1] += ", …";
  const together = names.join(", ");
  if (widthOf(pen, together, 96) <= INNER) return fit(pen, together ? [together] : [], INNER, 162, 140);
  // Without the commas, a name on two lines would read as two people.
  const listed = names.map((name, index) => (index < names.length - 1 ? `${name},` : name));
  return fit(pen, listed, INNER, names.length > 1 ? 280 : 230, 100, 60);
}

/**
 * Two sides are the halves of one tile, as on the board.
 * @param {Pen} pen
 * @param {Row[]} rows
 * @param {number} top
 */
function drawDuel(pen, rows, top) {
  slab(pen, EDGE, MIDDLE - 3, top + 28, 6, 234);
  slab(pen, BRASS, MIDDLE - 16, top + 129, 32, 32, 16);
  for (const [index, { label, value, mark }] of rows.entries()) {
    const x = MARGIN + (INNER * (2 * index + 1)) / 4;
    const names = widthOf(pen, label, 44) <= 420 ? [label] : label.split(PLUS);
    const figures = fit(pen, [`${value}`], 290, 190, 160);
    const shift = mark ? 44 : 0;
    write(pen, figures, x + shift, top + 102, mark === "goat" ? RED : INK);
    if (mark) drawMark(pen, mark, x - widthOf(pen, `${value}`, figures.size) / 2 - 6, top + 102, 80);
    write(pen, fit(pen, names, 420, 90, 56, 32), x, top + 230, INK);
  }
}

/**
 * @param {Pen} pen
 * @param {Row[]} rows
 * @param {number} top
 * @param {number} height
 */
function drawRows(pen, rows, top, height) {
  const size = height * 0.66;
  const left = MARGIN + 36 + (rows.some(({ mark }) => mark) ? height - 8 : 0);
  const right = WIDTH - MARGIN - 36;
  for (const [index, { label, value, mark }] of rows.entries()) {
    const y = top + (index + 0.5) * height;
    const room = right - left - 30;
    const valueRoom = Math.max(room / 2, room - widthOf(pen, label, size));
    // Words are set smaller than the label and figures larger, so that a long name has room.
    const valueSize = size * (/\p{L}/u.test(`${value}`) ? 0.76 : 1.2);
    const figures = fit(pen, [`${value}`], valueRoom, height - 4, valueSize, 36);
    const labelRoom = room - Math.max(...figures.lines.map((line) => widthOf(pen, line, figures.size)));
    if (index) slab(pen, EDGE, MARGIN + 24, y - height / 2 - 1, INNER - 48, 2);
    if (mark) drawMark(pen, mark, left - height / 2 - 4, y, height * 0.8);
    write(pen, fit(pen, [label], labelRoom, height - 4, size, size * 0.7), left, y, INK, "left");
    write(pen, figures, right, y, mark === "goat" ? RED : INK, "right");
  }
}
