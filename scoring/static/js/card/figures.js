// What a card shows besides words. The goat and the pips are the page's own, from _drawings.html.

/** @import { Pen } from "./lettering.js" */

// A card is the same in both themes, so it takes no colour from the page.
export const FELT = "#14533a";
const SHADE = "#0d3d2a";
export const BONE = "#fffdf6";
export const EDGE = "#c9c0a6";
export const GOLD = "#f6bd41";
export const BRASS = "#b9851a";
export const INK = "#1b1a17";
export const RED = "#a82a14";

const CUP = [
  [BRASS, "M30 22H8q0 38 32 42v-8Q20 52 17 30h86q-3 22-23 26v8q32-4 32-42zM54 72h12v22l12 8H42l12-8z"],
  [GOLD, "M28 10h64v30c0 24-14 38-32 38S28 64 28 40zM36 100h48v14H36z"],
  [BONE, "M60 24l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z"],
];

/** @param {string} id */
const drawing = (id) => /** @type {Element} */ (document.getElementById(id));

/**
 * The table, with the figure in a burst of light between two hands of tiles.
 * @param {Pen} pen
 * @param {string} name
 * @param {number} y
 * @param {number} size
 */
export function drawFelt(pen, name, y, size) {
  const { width } = pen.canvas;
  const x = width / 2;
  drawRays(pen, x, y);
  const scale = Math.min(size / 115, width / 350);
  for (const [index, halves] of ["11", "45", "36", "66"].entries()) {
    const side = index % 2 ? 1 : -1;
    const [across, down, angle] = index < 2 ? [92, 6, 0.12] : [132, 16, 0.4];
    tile(pen, halves, [x + side * across * scale, y + down * scale, scale, side * angle]);
  }
  figure(pen, name, x, y, size);
}

/**
 * Covers the canvas with the table's green, lit from this point.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
export function drawRays(pen, x, y) {
  // Flat colours keep the file small enough to send over a weak signal.
  slab(pen, SHADE, 0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillStyle = FELT;
  for (let ray = 0; ray < 16; ray++) {
    at(pen, [x, y, 300, (ray * Math.PI) / 8], () => pen.fill(new Path2D("M0 0l-1 9h2z")));
  }
}

/**
 * @param {Pen} pen
 * @param {string} mark
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function drawMark(pen, mark, x, y, size) {
  slab(pen, FELT, x - size / 2, y - size / 2, size, size, size / 2);
  figure(pen, mark, x, y, size * 0.74);
}

/**
 * A rectangle with round corners. Old phones have no `roundRect`.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number[]} box Left, top, width, height and the corners' radius.
 */
export function slab(pen, colour, ...[x, y, width, height, radius = 0]) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.fill();
}

/**
 * Draws around a point, turned and enlarged.
 * @param {Pen} pen
 * @param {number[]} place Its x and y, the scale and the angle.
 * @param {() => void} draw
 */
function at(pen, [x, y, scale, angle = 0], draw) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {string} name "goat" or "cup".
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function figure(pen, name, x, y, size) {
  at(pen, [x - size / 2, y - size / 2, size / 120], () => {
    if (name === "goat") return trace(pen, drawing(name));
    for (const [colour, path] of CUP) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
  });
}

/**
 * @param {Pen} pen
 * @param {string} halves Such as "66".
 * @param {number[]} place
 */
function tile(pen, halves, place) {
  at(pen, place, () => {
    slab(pen, EDGE, -15, -28, 30, 60, 4);
    slab(pen, BONE, -15, -30, 30, 60, 4);
    slab(pen, EDGE, -11, -0.5, 22, 1);
    pen.strokeStyle = INK;
    pen.lineWidth = 5.6;
    at(pen, [-15, -30, 1], () => trace(pen, drawing(`p${halves[0]}`)));
    at(pen, [-15, 0, 1], () => trace(pen, drawing(`p${halves[1]}`)));
  });
}

/**
 * Copies as much of SVG as our drawings use: a path is filled if it names a fill, and otherwise stroked.
 * @param {Pen} pen
 * @param {Element} shape
 */
function trace(pen, shape) {
  const [href, path, fill, stroke, width, matrix] = "href d fill stroke stroke-width transform"
    .split(" ")
    .map((name) => shape.getAttribute(name) ?? "");
  pen.save();
  if (matrix) {
    const [a, b, c, d, e, f] = matrix.slice(7, -1).split(" ").map(Number);
    pen.transform(a, b, c, d, e, f);
  }
  // A canvas ignores an empty colour and a width of 0, so these are inherited as in SVG.
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: Number(width), lineCap: "round" });
  // It also drops a line of no length, which is how a pip or an eye is drawn.
  pen[fill ? "fill" : "stroke"](new Path2D(path.replace(/h0/g, "h.01")));
  for (const part of href ? [drawing(href.slice(1))] : Array.from(shape.children)) trace(pen, part);
  pen.restore();
}
