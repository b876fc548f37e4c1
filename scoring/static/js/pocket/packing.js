// Makes stored JSON less than half as long, by writing each phrase that every party repeats as one character.

const FIRST_SIGN = 0xe000; // Unicode leaves these for private use.
const SIGNS = /[\ue000-\ue0ff]/g;

/** What is stored goes by each phrase's place here, so a new one may only be added at the end. */
const PHRASES = [
  '{"value":{"started":"',
  '","follows":"',
  '","rules":{"limit":101,"threshold":13,"threshold_rule":"',
  'sum","small_penalty":"remembered',
  'opening","small_penalty":"burnt_on_win',
  '","fish_writes":"',
  '","fish_tie":"',
  '","partner_pips":"ignored","lone_blank":0,"lone_six":12,"deal":',
  ',"agreed":"","lead":"winner","lone_doubles":',
  '12,"finish_blank":"plain","finish_six":"plain","wiping":"never","shown":"penalties","name":""}',
  ',"finish_blank":"ends","finish_six":"ends_from_threshold","wiping":"on_win","shown":"points","name":"',
  ',"agreed":"","lead":"winner"},"sides":[["',
  ',"sides":[["',
  '"]],"rounds":[',
  '{"ending":"out","side":0,"',
  '{"ending":"out","side":1,"',
  '{"ending":"fish","',
  'player":"',
  '","hands":[',
  'hands":[',
  "null,",
  ",null]},",
  "]},",
  '"roundIds":["',
  '"changed":',
  '"now":"',
  '","earlier":"',
  '","',
  '"',
];

/** @param {unknown} value */
export function packed(value) {
  // A sign in a name or a note stays itself, as one of JSON's escapes.
  let text = JSON.stringify(value).replace(SIGNS, (sign) => `\\u${sign.charCodeAt(0).toString(16)}`);
  for (const [index, phrase] of PHRASES.entries()) {
    text = text.split(phrase).join(String.fromCharCode(FIRST_SIGN + index));
  }
  return text;
}

/** @param {string} text */
export function unpacked(text) {
  try {
    return JSON.parse(text.replace(SIGNS, (sign) => PHRASES[sign.charCodeAt(0) - FIRST_SIGN]));
  } catch {
    return null;
  }
}
