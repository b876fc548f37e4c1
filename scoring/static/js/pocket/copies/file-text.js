// The JSON in a file that the user chose, or why it holds none. It goes by the content, not the name.

import { _, format } from "../../wording/catalog.js";
import { BadFile } from "./values.js";

// A pocket stores its parties packed, so the copy of a full one is several times a browser's 5 MB.
const MOST_MEGABYTES = 100;
const SAMPLE = 1024;

/** @param {File} file */
export async function jsonIn(file) {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new BadFile(format(_("The file is too large: the most is %d MB."), MOST_MEGABYTES));
  }
  // Old phones have no Blob.arrayBuffer.
  const buffer = await new Response(file).arrayBuffer().catch(() => {
    throw new BadFile(_("The phone could not read the file. Download it, and choose it again."));
  });
  const bytes = new Uint8Array(buffer);
  const head = String.fromCharCode(...bytes.slice(0, SAMPLE));
  if (/^(\xff\xd8\xff|\x89PNG|GIF8|RIFF|[\s\S]{4}ftyp|%PDF)/.test(head)) {
    throw new BadFile(_("This is a picture or a PDF, not a league file (.json)."));
  }
  const text = decoded(bytes, head).trim();
  if (!text) throw new BadFile(_("The file is empty."));
  if (!/^[{[]|kozel-league/.test(text)) {
    throw new BadFile(_("This is not a league file (.json). Tables and backups open only on a server."));
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile(_("The file is damaged or cut short. Save the copy again."));
  }
}

/**
 * Windows may have saved it again, as UTF-16 or in its Cyrillic code page.
 * @param {Uint8Array} bytes
 * @param {string} head
 */
function decoded(bytes, head) {
  if (head.startsWith("\xff\xfe") || head.startsWith("{\0")) return new TextDecoder("utf-16le").decode(bytes);
  if (head.startsWith("\xfe\xff") || head.startsWith("\0{")) return new TextDecoder("utf-16be").decode(bytes);
  // As a stream, so that a file which is cut in the middle of a letter is not taken for a mix of encodings.
  const text = new TextDecoder().decode(bytes, { stream: true });
  const broken = text.split("\ufffd").length - 1;
  if (!broken || new TextEncoder().encode(text).length === bytes.length) return text;
  // Text in a code page is almost never valid UTF-8, so much of that means damaged UTF-8.
  const isUtf8 = text.replace(/[ -~\s\ufffd]/g, "").length >= broken;
  if (isUtf8 && text.includes("kozel-league")) {
    throw new BadFile(_("The file’s text is damaged or mixes encodings. Save it again as UTF-8."));
  }
  return new TextDecoder("windows-1251").decode(bytes);
}
