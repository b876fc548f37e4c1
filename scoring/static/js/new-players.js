// Keeps a preview's count of new players in step with the names that are marked as somebody else's.

/** @param {string} selector */
const inputs = (selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} name */
const plain = (name) => name.trim().toLowerCase();

function countNewPlayers() {
  const count = document.getElementById("new-players");
  if (!count) return;
  const known = new Set(inputs("#known-players option").map(({ value }) => plain(value)));
  const stillNew = inputs("[name^='same-']").filter((field) => {
    const name = field.name.slice("same-".length);
    const other = plain(field.value);
    return other === plain(name) || !known.has(other);
  });
  count.textContent = `${count.dataset.label}: ${stillNew.length}`;
}

document.addEventListener("input", countNewPlayers);
