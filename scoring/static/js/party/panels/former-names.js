// Asks who is meant by a typed name that is a player's former one, as party/views/former_names.py does.

import { fill, parse } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { knownPlayers, names, namesakes } from "../players.js";
import { byId } from "../table.js";
import { nameKey, tidy } from "./setup-form.js";

/** @typedef {(typeof names.formerNames)[number]} FormerName */

const NAME_FIELDS = ".chair [list=known-players], #latecomer-name";

/** @param {string} typed */
function formerNameLike(typed) {
  const former = names.formerNames.find(({ name }) => nameKey(name) === nameKey(typed));
  // A retired holder is not listed, so a party kept from before the renaming may have them by this name.
  const known = former && knownPlayers().get(nameKey(typed));
  return known && known.id !== former.holder.id ? undefined : former;
}

/**
 * @param {HTMLInputElement} field
 * @param {HTMLInputElement[]} fields All the names of its form.
 * @param {FormerName} former
 */
function askWho(field, fields, { holder }) {
  const name = tidy(field.value);
  const form = /** @type {HTMLFormElement} */ (field.form);
  const question = fill("party/panels/_who_is_meant.html", {
    text: format(_("“%(name)s” is a former name of the player “%(player)s”."), { name, player: holder.name }),
    holder: !fields.some(({ value }) => nameKey(value) === nameKey(holder.name)) && holder.name,
    newcomer: format(_("A new player: %(name)s"), { name }),
  });
  (field.closest(".chairs") ?? form).after(parse(question));
  byId("who-is-meant").scrollIntoView({ block: "center" });
  byId("who-is-meant").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.value === "same") field.value = holder.name;
    else namesakes.push({ id: null, name, other_than: holder.id });
    /** @type {HTMLElement} */ (form.querySelector("[type=submit]")).click();
  });
}

const dropQuestion = () => byId("who-is-meant")?.remove();

/** @param {Event} event */
function holdBackFormerName(event) {
  dropQuestion();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = /** @type {HTMLInputElement[]} */ (Array.from(form.querySelectorAll(NAME_FIELDS)));
  for (const field of fields) {
    const former = formerNameLike(field.value);
    if (!former) continue;
    event.preventDefault();
    event.stopPropagation();
    askWho(field, fields, former);
    return;
  }
}

document.addEventListener("submit", holdBackFormerName, true);
document.addEventListener("input", dropQuestion);
