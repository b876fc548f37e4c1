// Shows that an import is under way, and stops a file that is too large before it is sent.

const form = document.getElementById("import");
const busy = document.getElementById("busy");
const { file, time_zone: timeZone } = form.elements;

if (file) {
  timeZone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  file.addEventListener("change", () => {
    file.setCustomValidity(file.files[0]?.size > file.dataset.mostBytes ? file.dataset.tooLarge : "");
    file.reportValidity();
  });
}
form.addEventListener("submit", (event) => {
  if (!busy.hidden) event.preventDefault();
  busy.hidden = false;
  busy.scrollIntoView({ block: "nearest" });
});
