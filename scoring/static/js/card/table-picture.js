// Lays the standings out as a picture. Twelve rows make it 3 by 4, and read at 300 pixels wide.

import { BONE, drawMark, drawRays, EDGE, FELT, figure, GOLD, INK, RED, slab } from "./figures.js";
import { fit, PLUS, widthOf, write } from "./lettering.js";

/** @import { Pen } from "./lettering.js" */

/**
 * @typedef {object} Standing
 * @property {number | null} place
 * @property {string} name A player's or a pair's.
 * @property {string} figure What places go by, unless that is the wins.
 * @property {number} wins
 * @property {number} goats
 * @property {number | null} moved Places gained in a week.
 */

/**
 * @typedef {object} TableCard
 * @property {string} title The league.
 * @property {string} heading The period.
 * @property {string} subtitle The date.
 * @property {string} figureHeading
 * @property {Standing[]} standings
 * @property {string[]} notes
 * @property {string} text The same in plain words.
 * @property {string} fileName
 */

const WIDTH = 1080;
const MARGIN = 32;
const INNER = WIDTH - 2 * MARGIN;
const SLAB_TOP = 250;
const HEADINGS = 92;
const ROW = 80;
const PAIRS_ROW = 112;
const LETTERS = 62;
const NOTE = 50;
// The middles of the columns.
const PLACE = 92;
const FIGURE = 664;
const WINS = 834;
const GOATS = 972;
const MOVEMENT_WIDTH = 116;
const STRIPE = "#f3eedf";
const MUTED = "#514e45";
const GREEN = "#17753f";

/** @param {TableCard} card */
export function drawTable(card) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const layout = fitNames(pen, card);
  const slabHeight = HEADINGS + card.standings.length * layout.rowHeight + 16;
  const notesTop = SLAB_TOP + slabHeight + 30;
  canvas.width = WIDTH;
  canvas.height = notesTop + card.notes.length * NOTE + 18;

  /** @type {(text: string, y: number, size: number, colour: string) => void} */
  const titleLine = (text, y, size, colour) =>
    write(pen, fitLine(pen, text, 770, size), MARGIN + 24, y, colour, "left");

  drawRays(pen, 936, 130);
  figure(pen, "goat", 936, 130, 210);
  titleLine(card.title, 54, 54, BONE);
  titleLine(card.heading, 130, 88, GOLD);
  titleLine(card.subtitle, 206, 46, BONE);
  slab(pen, EDGE, MARGIN, SLAB_TOP + 12, INNER, slabHeight, 36);
  slab(pen, BONE, MARGIN, SLAB_TOP, INNER, slabHeight, 36);
  const headings = SLAB_TOP + HEADINGS / 2 + 2;
  write(pen, fitLine(pen, card.figureHeading, 180, 54), FIGURE, headings, FELT);
  drawMark(pen, "cup", WINS, headings, 76);
  drawMark(pen, "goat", GOATS, headings, 76);
  drawRows(pen, card.standings, layout);
  for (const [index, note] of card.notes.entries()) {
    write(pen, fitLine(pen, note, INNER, 42), WIDTH / 2, notesTop + (index + 0.5) * NOTE, BONE);
  }
  return canvas;
}

/** @type {(pen: Pen, text: string, width: number, size: number) => import("./lettering.js").Lettering} */
const fitLine = (pen, text, width, size) => fit(pen, [text], width, size * 1.2, size, size * 0.62);

/**
 * @param {Pen} pen
 * @param {Standing[]} standings
 * @param {ReturnType<typeof fitNames>} layout
 */
function drawRows(pen, standings, { names, left, rowHeight }) {
  const mostGoats = Math.max(1, ...standings.map(({ goats }) => goats));
  for (const [index, { place, figure, wins, goats, moved }] of standings.entries()) {
    const y = SLAB_TOP + HEADINGS + (index + 0.5) * rowHeight;
    const ink = place ? INK : MUTED;
    /** @type {(value: string | number, x: number, width: number, colour: string) => void} */
    const cell = (value, x, width, colour) =>
      write(pen, fitLine(pen, `${value}`, width, LETTERS), x, y, colour);
    if (place === 1 || index % 2 === 0) {
      const top = y - rowHeight / 2 + 1;
      slab(pen, place === 1 ? GOLD : STRIPE, MARGIN + 12, top, INNER - 24, rowHeight - 2, 20);
    }
    cell(place ?? "–", PLACE, 80, ink);
    if (moved) drawMovement(pen, moved, PLACE + 52, y);
    write(pen, names[index], left, y, ink, "left");
    cell(figure, FIGURE, 156, ink);
    cell(wins, WINS, 126, ink);
    cell(goats, GOATS, 116, goats === mostGoats ? RED : MUTED);
  }
}

/**
 * A long name is set smaller, and then cut short. If any pair is long, each partner of all pairs gets a line.
 * @param {Pen} pen
 * @param {TableCard} card
 */
function fitNames(pen, { standings, figureHeading }) {
  const left = PLACE + 60 + (standings.some(({ moved }) => moved) ? MOVEMENT_WIDTH : 0);
  const room = (figureHeading ? FIGURE - 88 : WINS - 76) - left;
  const inTwoLines = standings.some(({ name }) => name.includes(PLUS) && widthOf(pen, name, 48) > room);
  const rowHeight = inTwoLines ? PAIRS_ROW : ROW;
  const names = standings.map(({ name }) =>
    inTwoLines
      ? fit(pen, name.split(PLUS, 2), room, rowHeight, 46, 40)
      : fit(pen, [name], room, rowHeight, LETTERS, 40),
  );
  return { names, left, rowHeight };
}

/**
 * @param {Pen} pen
 * @param {number} moved
 * @param {number} left
 * @param {number} y
 */
function drawMovement(pen, moved, left, y) {
  const colour = moved > 0 ? GREEN : RED;
  const rise = 36 * Math.sign(moved);
  pen.fillStyle = colour;
  pen.fill(new Path2D(`M${left} ${y + rise / 2}h42l-21 ${-rise}z`));
  write(pen, fitLine(pen, `${Math.abs(moved)}`, 60, 50), left + 46, y, colour, "left");
}
