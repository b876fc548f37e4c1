// The form for one round, with its keypad and tile picker.
import { afterKey, afterTile, isSum, pipsIn, tilesIn } from "./pips.js";
import { load, store } from "./storage.js";

const TWELVE = /(^|\+)\s*12\s*(?=\+|$)/;
const PAD = "kozel:pad";

export class Entry {
  // `read` gives the round in some fields or an error, and `preview` the markup of what it would write.
  constructor(form, { read, preview, onChange, onSave }) {
    Object.assign(this, { read, preview, onChange, onSave, notSix: new Set() });
    this.form = form;
    this.inputs = [...form.querySelectorAll(".hand input")];
    // A number is corrected with digits, whatever the usual pad.
    const holdsNumber = this.inputs.some(({ value }) => value && !tilesIn(value).length);
    this.pad = load(PAD)?.pad === "tiles" && !holdsNumber ? "tiles" : "keys";
    this.lastTiles = [...form.querySelectorAll("[name=last]")];
    this.saveLabel = this.part("#save").textContent;
    this.part("#switch-pad").hidden = false;
    for (const input of this.inputs) {
      input.inputMode = "none"; // Our keypad stands in for the phone's.
      input.addEventListener("focus", () => input !== this.current && this.select(input));
    }
    form.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
    form.addEventListener("click", ({ target }) => this.tapped(target.closest("button")?.dataset ?? {}));
    form.addEventListener("beforeinput", ({ target, data }) => {
      if (this.replacing && /^[0-9]/.test(data ?? "")) target.value = "";
    });
    form.addEventListener("input", ({ target }) => {
      if (target.name === "ending") this.begin();
      else if (target.name === "last") this.chooseLastTile(target);
      else this.changed();
    });
    form.addEventListener("submit", (event) => this.submitted(event));
  }

  part(selector) {
    return this.form.querySelector(selector);
  }

  get shown() {
    return this.inputs.filter((input) => !input.disabled);
  }

  get fields() {
    const given = [this.form.elements.ending, ...this.shown, ...this.lastTiles.filter((box) => box.checked)];
    return Object.fromEntries(given.map(({ name, value }) => [name, value]));
  }

  begin() {
    const ending = this.form.elements.ending;
    const out = ending.value.split("-")[1];
    for (const input of this.inputs) {
      const hand = input.labels[0];
      const isPartner = hand.dataset.side === "partner";
      hand.hidden = input.disabled = isPartner ? !out : hand.dataset.side === out;
      if (isPartner) hand.firstChild.textContent = ending.selectedOptions[0].dataset.partner;
    }
    for (const box of this.lastTiles) {
      box.labels[0].hidden = !out;
      if (!out) box.checked = false;
    }
    this.current = this.shown.find((input) => !input.value) ?? this.shown[0];
    this.changed();
    this.select(this.current);
  }

  chooseLastTile(chosen) {
    for (const box of this.lastTiles) if (box !== chosen) box.checked = false;
    this.current.focus({ preventScroll: true });
    this.changed();
  }

  resume(name) {
    this.select(this.shown.find((input) => input.name === name) ?? this.current);
    this.changed();
  }

  select(input) {
    this.current = input;
    this.replacing = true; // The first digit replaces what a field held before.
    this.askingSix = false;
    input.focus({ preventScroll: true });
    this.draw();
    this.onChange?.();
  }

  tapped({ key, tile, six, keys }) {
    const input = this.current;
    if (keys) {
      this.pad = this.pad === "keys" ? "tiles" : "keys";
      store(PAD, { version: 1, pad: this.pad });
      this.askingSix = false;
      this.draw();
    } else if (six) {
      if (six === "no") this.notSix.add(input);
      else input.value = input.value.replace(TWELVE, `$1${six}`);
      this.changed();
    } else if (key || tile) {
      const text = this.replacing && /[0-9]/.test(key ?? "") ? "" : input.value;
      input.value = key ? afterKey(text, key) : afterTile(text, tile);
      input.scrollLeft = input.scrollWidth;
      this.changed();
    }
  }

  changed() {
    this.replacing = this.askingSix = false;
    for (const input of this.inputs) input.removeAttribute("aria-invalid");
    this.part("#entry-error").textContent = "";
    this.showPreview();
    this.draw();
    this.onChange?.();
  }

  showPreview() {
    const html = this.preview(this.fields);
    if (html !== this.previewed) this.part("#preview").innerHTML = this.previewed = html;
  }

  draw() {
    for (const input of this.inputs) {
      input.labels[0].classList.toggle("current", input === this.current);
      input.nextSibling.textContent = isSum(input.value) ? `= ${pipsIn(input.value)}` : "";
    }
    const pad = this.askingSix ? "six" : this.pad;
    for (const each of this.form.querySelectorAll("[data-pad]")) each.hidden = each.dataset.pad !== pad;
    this.form.classList.toggle("by-tiles", pad === "tiles");
    const switcher = this.part("#switch-pad");
    switcher.textContent = switcher.dataset[this.pad === "keys" ? "tiles" : "keys"];

    const mine = tilesIn(this.current.value);
    const taken = this.shown.flatMap((input) => tilesIn(input.value));
    for (const button of this.form.querySelectorAll("[data-tile]")) {
      const isMine = mine.includes(button.dataset.tile);
      button.setAttribute("aria-pressed", isMine);
      button.disabled = !isMine && taken.includes(button.dataset.tile);
    }
    this.part("#save").textContent = this.nextBlank ? this.part("#save").dataset.next : this.saveLabel;
  }

  get nextBlank() {
    return this.shown.find((input) => input !== this.current && !input.value.trim());
  }

  submitted(event) {
    const isReady = this.check();
    if (!isReady || this.onSave) event.preventDefault();
    if (isReady) this.onSave?.();
  }

  // Whether the round can go. If not, moves to what is left to do.
  check() {
    const { current, nextBlank, shown } = this;
    const fault = this.read(this.fields);
    if (fault instanceof Error && (!nextBlank || fault.field === current.name)) {
      return this.refuse(fault.field, fault.message);
    }
    const twelve = (nextBlank ? [current] : shown).find((input) => this.maybeLoneSix(input));
    if (twelve) {
      this.select(twelve);
      this.askingSix = true;
      return this.draw();
    }
    return nextBlank ? this.select(nextBlank) : true;
  }

  maybeLoneSix(input) {
    const isNewTwelve = TWELVE.test(input.value) && input.defaultValue !== input.value && !this.notSix.has(input);
    // A pair's "12+10" is two hands, and one player's is a sum.
    const isByHands = input.value.split("+").length === ("onePlayer" in input.dataset ? 1 : 2);
    return isNewTwelve && isByHands && "asksSix" in this.form.dataset;
  }

  refuse(name, message) {
    const input = this.shown.find((each) => each.name === name) ?? this.current;
    this.select(input);
    input.setAttribute("aria-invalid", true);
    this.part("#entry-error").textContent = message;
  }
}
