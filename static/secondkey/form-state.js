// Brings back what was typed, after a trip to the sign-in page or a form that got no answer.
import { fill, showNotice, words } from "./form-notice.js";

const NOT_A_VERSION = /^(csrfmiddlewaretoken|once)$|-TOTAL_FORMS$/;

// The page as its reader sees it, which the console gives where the address bar does not.
export const here = () => document.body.dataset.address ?? location.pathname + location.search;
export const postForms = () => [...document.querySelectorAll("form[method=post]")];

const key = () => `forms ${here().split("?")[0]}`;
const controls = (form) => [...form.elements].filter((it) => it.name && !it.matches("button, [type=submit], fieldset, output"));
const isTick = (control) => control.matches("[type=checkbox], [type=radio]");
const isSecret = (control) => control.matches("[type=password], [autocomplete=one-time-code]");
const chosen = (control) => (control.options ? [...control.selectedOptions].map((it) => it.value) : [control.dataset.version ?? control.value]);
const valuesOf = (control) => (isTick(control) && !control.checked ? [] : chosen(control));
const isTyped = (control) => !control.options && !isTick(control) && control.value !== control.defaultValue;
const isChanged = (control) =>
  isTyped(control) ||
  control.checked !== control.defaultChecked ||
  [...(control.selectedOptions ?? [])].some((it) => !it.defaultSelected && (it.index || control.querySelector("[selected]")));

function nameOf(form) {
  const action = form.getAttribute("action");
  return `${action} ${postForms().filter((it) => it.getAttribute("action") === action).indexOf(form)}`;
}

function stateOf(form) {
  const kept = controls(form).filter((it) => !isSecret(it));
  return {
    name: nameOf(form),
    values: kept.flatMap((it) => valuesOf(it).map((value) => [it.name, value])),
    typed: kept.filter(isTyped).map((it) => it.value),
    hadSecret: controls(form).some((it) => isSecret(it) && it.value),
  };
}

// `sentence` is said when the page is next loaded.
export function keepForms(sent, sentence = "") {
  if (here().startsWith("/accounts/")) return;
  const forms = postForms().filter((form) => form === sent || controls(form).some(isChanged));
  sessionStorage.setItem(key(), JSON.stringify({ sentence, forms: forms.map(stateOf) }));
}

export const forgetForms = () => sessionStorage.removeItem(key());

// Hidden fields name the version that a form was drawn from. What was typed for one never fills in another.
function isSameVersion(form, values) {
  const versions = controls(form).filter((it) => it.type === "hidden" && !NOT_A_VERSION.test(it.name));
  return versions.every((it) => values.getAll(it.name).includes(valuesOf(it)[0]));
}

function addInlineRows(form, values) {
  for (const total of form.querySelectorAll("[name$=-TOTAL_FORMS]")) {
    const add = form.querySelector(`#${total.name.replace("-TOTAL_FORMS", "")}-group .add-row a`);
    for (let missing = values.get(total.name) - total.value; missing > 0; missing--) add?.click();
  }
}

function fillIn(form, values) {
  addInlineRows(form, values);
  for (const control of controls(form).filter((it) => it.type !== "hidden" && !isSecret(it))) {
    const [before, wanted] = [String(valuesOf(control)), values.getAll(control.name)];
    if (isTick(control)) control.checked = wanted.includes(control.value);
    else if (control.options) for (const option of control.options) option.selected = wanted.includes(option.value);
    else if (wanted.length) control.value = wanted[0];
    if (String(valuesOf(control)) === before) continue;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

function restoreForm({ name, values: pairs, typed, hadSecret }) {
  const [form, values] = [postForms().find((it) => nameOf(it) === name), new URLSearchParams(pairs)];
  if (form && isSameVersion(form, values)) fillIn(form, values);
  const shown = form ? controls(form).map((it) => it.value) : [];
  const lost = typed.filter((text) => text && !shown.includes(text));
  if (lost.length) return fill(words.changed, { text: ["", ...lost].join("\n") });
  return `${typed.length ? words.restored : ""} ${hadSecret ? words.noSecrets : ""}`.trim();
}

export function restoreForms() {
  const kept = JSON.parse(sessionStorage.getItem(key()));
  if (!kept) return;
  forgetForms();
  const sentences = [...new Set([kept.sentence, ...kept.forms.map(restoreForm)])].filter(Boolean);
  if (sentences.length) showNotice(sentences.join(" "));
}

// Nothing that one person typed is offered to the next one in this tab.
if (words.user && sessionStorage.getItem("user") !== words.user) {
  sessionStorage.clear();
  sessionStorage.setItem("user", words.user);
}
