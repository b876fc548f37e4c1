// Keeps names that begin alike apart where they do not fit: «Олек…ндр» and «Олек…дра», not «Олекса…» twice.

// The parts of the page within which names are read side by side.
const GROUPS = ".controls, .records, .hands, .preview, .round[open], .race, .news-moves";
const ELLIPSIS = "…";
const HALF_A_LINE_PX = 8;
// A flag, or a character with its accents, skin tone and whatever is joined to it. Intl.Segmenter is too new.
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;
// A first name with a patronymic or a surname, alone or in a pair.
const TWO_WORDS = /(^| \+ )(\p{L})\S* (\p{L}\S{3,})(?=$| \+ )/gu;

/**
 * What is shown of a name: its beginning and one later piece, which may be its end.
 * @typedef {{ head: string, piece: string, isEnd: boolean }} Cut
 */

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/**
 * Call it after every drawing and on resize. A name's `textContent` stays whole.
 * @param {Element} root
 */
export function shortenNames(root) {
  for (const group of root.querySelectorAll(GROUPS)) {
    const labels = [...group.querySelectorAll(".name")];
    labels.forEach(showWhole);
    group.classList.toggle("tight", false);
    if (!labels.some(overflows)) continue;

    group.classList.add("tight");
    // The preview leaves out the winner, who must not be taken for one of the others.
    const neighbours = (group.matches(".preview") && group.closest("form")) || group;
    const names = [...neighbours.querySelectorAll(".name")].map((label) => label.textContent);
    // All are measured before any is changed, so that the page is laid out once.
    const shortTexts = labels.map(
      (label) => overflows(label) && shorten(label.textContent, names, fitIn(label)),
    );
    shortTexts.forEach((text, index) => {
      if (text) showShort(labels[index], text);
    });
  }
}

/** @param {Element} label */
function overflows(label) {
  if (!label.clientWidth) return false;
  const text = document.createRange();
  text.selectNodeContents(label);
  // A fraction of a pixel is enough for the browser to cut, and scrollWidth rounds it away.
  const isTooWide = text.getBoundingClientRect().right > label.getBoundingClientRect().right + 0.01;
  const isTooTall = label.scrollHeight > label.clientHeight + HALF_A_LINE_PX;
  return isTooWide || isTooTall || label.scrollWidth > label.clientWidth;
}

/** @param {Element} label */
function showWhole(label) {
  if (label.querySelector("[data-short]")) label.textContent = String(label.textContent);
}

/**
 * The styles draw the short text, while screen readers and copying get the whole name.
 * @param {Element} label
 * @param {string} text
 */
function showShort(label, text) {
  const whole = document.createElement("span");
  whole.className = "unseen";
  whole.textContent = label.textContent;
  const short = document.createElement("span");
  short.dataset.short = text;
  short.setAttribute("aria-hidden", "true");
  label.textContent = "";
  label.append(short, whole);
}

/**
 * @param {Element} label
 * @returns {(text: string) => boolean} Whether a text would fit on one line of the label.
 */
function fitIn(label) {
  ruler = ruler ?? document.createElement("canvas").getContext("2d");
  const context = /** @type {CanvasRenderingContext2D} */ (ruler);
  const style = getComputedStyle(label);
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const room = label.clientWidth - 1;
  // The styles add a plus before a partner, and a colon in the preview.
  const added = ["::before", "::after"]
    .map((part) => getComputedStyle(label, part).content.match(/^"(.*)"$/)?.[1] ?? "")
    .join("");
  return (text) => context.measureText(added + text).width <= room;
}

/**
 * @param {string} name
 * @param {string[]} names All in its group.
 * @param {(text: string) => boolean} fits
 * @returns {string | null} Null if the browser's own cut at the end tells it apart, or if no cut does.
 */
function shorten(name, names, fits) {
  const characters = name.match(CHARACTER) ?? [];
  const others = names.filter((other) => other !== name);
  const hasNamesake = others.some((other) => other.startsWith(name.slice(0, 3)));
  const byLastWord = formsByLastWord(name)
    .slice(0, hasNamesake ? undefined : 1)
    .find((form) => fits(form) && !others.some((other) => couldStandFor(form, other)));
  if (byLastWord) return byLastWord;

  const beginning = (/** @type {number} */ length) => characters.slice(0, length).join("");
  let seen = 0;
  while (seen < characters.length && fits(beginning(seen + 1) + ELLIPSIS)) seen += 1;
  if (!others.some((other) => other.startsWith(beginning(seen)))) return null;

  // The end is tried before a piece of the middle, and more characters before fewer.
  for (let end = characters.length; end > 0; end -= 1) {
    for (let count = Math.min(seen + 1, end - 1); count > 1; count -= 1) {
      const cut = cutsOf(characters, count, end).find(
        (each) => !others.some((other) => couldBe(each, other)),
      );
      if (cut && fits(textOf(cut))) return textOf(cut);
    }
  }
  return null;
}

/**
 * For «Олександр Петрович» they are «О. Петрович», «Петрович», «Петрови…» and so on. A pair's are alike.
 * @param {string} name
 */
function formsByLastWord(name) {
  const bare = name.replace(TWO_WORDS, "$1$3");
  if (bare === name) return [];
  const forms = [name.replace(TWO_WORDS, "$1$2. $3"), bare];
  const characters = bare.match(CHARACTER) ?? [];
  while (characters.pop() && characters.length > 2) {
    forms.push(characters.join("").replace(/[ +]*$/, ELLIPSIS));
  }
  return forms;
}

/**
 * @param {string} form
 * @param {string} name
 */
function couldStandFor(form, name) {
  return [name, ...formsByLastWord(name)].some((each) => each.startsWith(form.replace(ELLIPSIS, "")));
}

/**
 * The ways to show `count` characters, from an even split to a head of one.
 * @param {string[]} characters
 * @param {number} count
 * @param {number} end Where the later piece ends.
 * @returns {Cut[]}
 */
function cutsOf(characters, count, end) {
  const cuts = [];
  for (let headLength = Math.ceil(count / 2); headLength > 0; headLength -= 1) {
    const head = characters.slice(0, headLength).join("");
    const piece = characters.slice(end - count + headLength, end).join("");
    cuts.push({ head: head.trim(), piece: piece.trim(), isEnd: end === characters.length });
  }
  return cuts;
}

/**
 * Whether a reader could take the cut for this name.
 * @param {Cut} cut
 * @param {string} name
 */
function couldBe({ head, piece, isEnd }, name) {
  return name.startsWith(head) && (isEnd ? name.endsWith(piece) : name.includes(piece, head.length));
}

/** @param {Cut} cut */
function textOf({ head, piece, isEnd }) {
  return head + ELLIPSIS + piece + (isEnd ? "" : ELLIPSIS);
}
