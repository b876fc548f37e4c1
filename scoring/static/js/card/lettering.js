// Fits text into a box on a canvas: first smaller, then on more lines, and only then cut short.

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{lines: string[], size: number, height: number}} Lettering
 */

const LEADING = 1.15;
export const PLUS = " + ";

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {number} size
 */
export function widthOf(pen, text, size) {
  pen.font = `700 ${size}px Roboto, system-ui, sans-serif`;
  return pen.measureText(text).width;
}

/**
 * Each text starts a line. Letters shrink to half of `size`, or to `least`.
 * @param {Pen} pen
 * @param {string[]} texts
 * @param {number} width
 * @param {number} height
 * @param {number} size
 * @returns {Lettering}
 */
export function fit(pen, texts, width, height, size, least = size / 2) {
  /** @param {string} text */
  const fits = (text) => widthOf(pen, text, size) <= width;
  const room = Math.floor(height / size / LEADING);
  let lines = texts.flatMap((text) => wrap(text, fits));
  if (lines.length > room || !lines.every(fits)) {
    if (size > least) return fit(pen, texts, width, height, size - 2, least);
    const share = Math.floor(room / texts.length);
    lines = texts.flatMap((text) => wrap(text, fits, share)).map((line) => cut(line, fits));
  }
  return { lines, size, height: lines.length * size * LEADING };
}

/**
 * @param {Pen} pen
 * @param {Lettering} lettering
 * @param {number} x
 * @param {number} middle
 * @param {string} colour
 * @param {CanvasTextAlign} align
 */
export function write(pen, { lines, size, height }, x, middle, colour, align = "center") {
  widthOf(pen, "", size);
  pen.fillStyle = colour;
  pen.textAlign = align;
  // Browsers agree only on the usual baseline, which lies this far down a line.
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, x, middle - height / 2 + (index + 0.8) * size * LEADING);
  }
}

/**
 * The last line takes all that is left.
 * @param {string} text
 * @param {(text: string) => boolean} fits
 */
function wrap(text, fits, mostLines = Infinity) {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (fits(longer) || lines.length >= mostLines) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Shortens the longer name of a pair, so that neither partner is lost.
 * @param {string} line
 * @param {(text: string) => boolean} fits
 */
function cut(line, fits) {
  const names = line.split(PLUS);
  while (!fits(names.join(PLUS))) {
    const longest = names.reduce((one, other) => (other.length > one.length ? other : one));
    if (longest.length < 2) break;
    names[names.indexOf(longest)] = longest.replace(/ *.…?$/su, "…");
  }
  return names.join(PLUS);
}
