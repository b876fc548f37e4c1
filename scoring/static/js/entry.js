// The form for one round, with its keypad and tile picker.
import { FAILURES } from "./app.js";
import { afterKey, afterTile, pipsIn, slipIn, tilesIn } from "./pips.js";

export class Entry {
  constructor(form, { onChange, onSave } = {}) {
    Object.assign(this, { form, onChange, onSave, pad: "keys", notSix: new Set() });
    this.slips = JSON.parse(this.part("#slips").textContent);
    this.inputs = [...form.querySelectorAll(".hand input")];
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
    form.addEventListener("input", ({ target }) => (target.name === "ending" ? this.begin() : this.changed()));
    form.addEventListener("submit", (event) => this.submitted(event));
    this.part("#preview").addEventListener("htmx:beforeSwap", ({ detail }) => {
      // The answer to what was typed a moment ago would show the wrong sum.
      const asked = detail.requestConfig.parameters;
      if (Object.entries(this.fields).some(([name, value]) => asked[name] !== value)) detail.shouldSwap = false;
    });
    for (const name of FAILURES) {
      this.part("#preview").addEventListener(name, (event) => {
        event.stopPropagation();
        event.target.textContent = this.slips.noPreview;
      });
    }
  }

  part(selector) {
    return this.form.querySelector(selector);
  }

  get shown() {
    return this.inputs.filter((input) => !input.disabled);
  }

  get fields() {
    const { csrfmiddlewaretoken, ...fields } = Object.fromEntries(new FormData(this.form));
    return fields;
  }

  // The round as plain pips, for a sheet that the server has not seen yet.
  get unscored() {
    const pips = [];
    for (const input of this.shown) {
      const { side } = input.labels[0].dataset;
      if (side !== "partner") pips[side] = (pips[side] ?? 0) + pipsIn(input.value);
    }
    return { title: this.form.elements.ending.selectedOptions[0].text, pips };
  }

  fill(fields) {
    for (const name of ["id", "after", "ending"]) this.form.elements[name].value = fields[name];
    for (const input of this.inputs) input.value = fields[input.name] ?? "";
    // A round typed under other rules may hold a partner's hand that now has no field of its own.
    for (const input of this.inputs) {
      const second = `${input.name}b`;
      if (fields[second] && !this.form.elements[second]) input.value += `+${fields[second]}`;
    }
    this.notSix.clear();
    this.pad = "keys";
    this.begin();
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
    this.current = this.shown.find((input) => !input.value) ?? this.shown[0];
    this.changed();
    this.select(this.current);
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
      this.askingSix = false;
      this.draw();
    } else if (six) {
      if (six === "yes") input.value = "6-6";
      else this.notSix.add(input);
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
    const preview = this.part("#preview");
    preview.replaceChildren();
    if (this.shown.every((input) => !slipIn(input.value))) htmx.trigger(preview, "preview");
    this.draw();
    this.onChange?.();
  }

  draw() {
    for (const input of this.inputs) {
      input.labels[0].classList.toggle("current", input === this.current);
      const isSum = /[0-9][^0-9]/.test(input.value.trim()) && !slipIn(input.value);
      input.nextSibling.textContent = isSum ? `= ${pipsIn(input.value)}` : "";
    }
    const pad = this.askingSix ? "six" : this.pad;
    for (const each of this.form.querySelectorAll("[data-pad]")) each.hidden = each.dataset.pad !== pad;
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
    const { current, nextBlank, shown, slips } = this;
    for (const input of nextBlank ? [current] : shown) {
      const slip = slipIn(input.value);
      if (slip) return this.refuse(input.name, slips[slip].replace("{}", () => input.value.trim()));
      if (this.maybeLoneSix(input)) {
        this.select(input);
        this.askingSix = true;
        return this.draw();
      }
    }
    if (nextBlank) return this.select(nextBlank);
    const pips = shown.map((input) => pipsIn(input.value));
    const total = pips.reduce((sum, each) => sum + each);
    if (total <= slips.mostPips) return true;
    return this.refuse(shown[pips.indexOf(Math.max(...pips))].name, slips.tooMany.replace("{}", total));
  }

  maybeLoneSix(input) {
    const isNewTwelve = input.value.trim() === "12" && input.defaultValue !== "12" && !this.notSix.has(input);
    return isNewTwelve && "asksSix" in this.form.dataset && "onePlayer" in input.dataset;
  }

  refuse(name, message) {
    const input = this.shown.find((each) => each.name === name) ?? this.current;
    this.select(input);
    input.setAttribute("aria-invalid", true);
    this.part("#entry-error").textContent = message;
  }
}
