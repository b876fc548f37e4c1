// Adds up what is typed in a field: "8", "3+20", "6-4 5-5". What it is worth is for the rules to say.

const TILE = /^([0-9]+)[-–—−:]([0-9]+)$/;

const words = (text) => text.split(/[\s,+]+/).filter(Boolean);

// "4-6" and "6-4" are one tile.
export const upright = (word) => word.match(TILE)?.slice(1).sort().reverse().join("-");

export const tilesIn = (text) => words(text).map(upright).filter(Boolean);

export function pipsIn(text) {
  return (text.match(/[0-9]+/g) ?? []).reduce((sum, number) => sum + Number(number), 0);
}

export function isSum(text) {
  return /[0-9][^0-9]/.test(text.trim()) && words(text).every((word) => /^[0-9]+$/.test(word) || upright(word));
}

export function afterKey(text, key) {
  const [, earlier, term] = text.match(/^(.*\+|)(.*)$/);
  const endsInTile = tilesIn(term).length > 0;
  if (key === "erase") return endsInTile ? text.replace(/[\s,]*[^\s,+]+\s*$/, "") : text.slice(0, -1);
  if (key === "+") return term ? `${text}+` : text;
  if (endsInTile || term === "0") return earlier + key;
  return term.length < 3 ? text + key : text;
}

export function afterTile(text, tile) {
  const terms = text.split("+").map((term) => words(term));
  if (tilesIn(text).includes(tile)) {
    return terms.map((term) => term.filter((word) => upright(word) !== tile).join(" ")).filter(Boolean).join("+");
  }
  terms.push([...terms.pop().filter(upright), tile]);
  return terms.map((term) => term.join(" ")).join("+");
}
