// A chosen file is read into the text box, so that it is checked, corrected and kept as a paste is.
import { clearNotice, showNotice } from "./form-notice.js";
import { keepForms } from "./form-state.js";
import { isBusy } from "./forms.js";

const text = document.getElementById("text");
const isTooLarge = (value) => new Blob([value]).size > text.dataset.most;

function fillIn(content) {
  if (content.includes("\0")) return showNotice(text.dataset.notText);
  if (isTooLarge(content)) return showNotice(text.dataset.tooLarge);
  clearNotice();
  text.value = content;
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

function read(input) {
  const [file] = input.files;
  input.value = ""; // So that the same file can be chosen again, once it is corrected.
  if (file.size > 2 * text.dataset.most) return showNotice(text.dataset.tooLarge);
  const reader = new FileReader(); // Unlike `file.text()`, it follows a byte order mark.
  reader.onload = () => fillIn(reader.result);
  reader.readAsText(file);
}

document.getElementById("choose")?.addEventListener("click", () => document.getElementById("file").click());
text?.addEventListener("input", () => text.setCustomValidity(isTooLarge(text.value) ? text.dataset.tooLarge : ""));
text?.form.addEventListener("change", ({ target, isTrusted }) => {
  if (target.type === "file" && target.files.length) read(target);
  if (target.type === "radio" && isTrusted) text.form.requestSubmit();
});
// A preview is shown once, so a reload would lose the paste.
addEventListener("pagehide", () => text?.value && !isBusy() && keepForms(text.form));
