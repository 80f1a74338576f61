// Restores what was typed, after signing in again or a form that got no response.
import { fill, showNotice, texts } from "./form-notice.js";

const KEY = "unsent forms";
const SENT = "changes last sent";
const KEPT_MS = 12 * 3600_000;
const NOT_A_VERSION = /^(csrfmiddlewaretoken|once)$|-TOTAL_FORMS$/;

// Whether this page is a refusal or a preview, whose fields hold what was typed and not what is stored.
export const isReply = new URL(location).searchParams.has("reply") || texts.method === "POST";
// There, a field's default is what was typed, so only the page before can tell which ones were changed.
const sent = isReply && JSON.parse(sessionStorage.getItem(SENT));

// The address of what the reader sees. The console sets it where that differs from the address bar.
export const here = () => document.body.dataset.address ?? location.pathname + location.search;
export const postForms = () => [...document.querySelectorAll("form[method=post]")];

const path = () => here().split("?")[0];
const isSignInPage = () => path().startsWith("/accounts/");
// A control with `data-confirms` answers what one response showed, so it is never restored.
const controls = (form) => [...form.elements].filter((it) => it.name && !it.matches("button, [type=submit], fieldset, output, [data-confirms]"));
export const isCheckable = (control) => control.matches("[type=checkbox], [type=radio]");
const isSecret = (control) => control.matches("[type=password], [type=file], [autocomplete=one-time-code]");
const chosen = (control) => (control.options ? [...control.selectedOptions].map((it) => it.value) : [control.dataset.version ?? control.value]);
const valuesOf = (control) => (isCheckable(control) && !control.checked ? [] : chosen(control));
const isText = (control) => !control.options && !isCheckable(control);
const wasChanged = (control) => sent?.changed?.includes(control.name) && sent.name === nameOf(control.form);
const isChanged = (control) =>
  wasChanged(control) ||
  (isText(control) && control.value !== control.defaultValue) ||
  control.checked !== control.defaultChecked ||
  [...(control.selectedOptions ?? [])].some((it) => !it.defaultSelected && (it.index || control.querySelector("[selected]")));

export const hasChanges = (form) => controls(form).some(isChanged);

function nameOf(form) {
  const action = form.getAttribute("action");
  return `${action} ${postForms().filter((it) => it.getAttribute("action") === action).indexOf(form)}`;
}

function stateOf(form) {
  const kept = controls(form).filter((it) => !isSecret(it));
  return {
    name: nameOf(form),
    values: kept.flatMap((it) => valuesOf(it).map((value) => [it.name, value])),
    changed: kept.filter(isChanged).map((it) => it.name),
    typed: kept.filter(isText).filter(isChanged).map((it) => it.value),
    hadSecret: controls(form).some((it) => isSecret(it) && it.value),
  };
}

export function noteChanges(form) {
  const { name, changed } = stateOf(form);
  sessionStorage.setItem(SENT, JSON.stringify({ name, changed }));
}

// `sentence` is shown if this page is the next to be loaded, apart from those of signing in.
export function keepForms(unsent, sentence = "") {
  if (isSignInPage()) return;
  const forms = postForms().filter((form) => form === unsent || hasChanges(form));
  sessionStorage.setItem(KEY, JSON.stringify({ path: path(), at: Date.now(), sentence, forms: forms.map(stateOf) }));
}

// Hidden fields name the version that a form was loaded from. What was typed for one never fills in another.
function isSameVersion(form, values) {
  const whole = form.querySelector("[data-version]"); // It covers the rows too.
  const versions = whole ? [whole] : controls(form).filter((it) => it.type === "hidden" && !NOT_A_VERSION.test(it.name));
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
    if (isCheckable(control)) control.checked = wanted.includes(control.value);
    else if (control.options) for (const option of control.options) option.selected = wanted.includes(option.value);
    else if (wanted.length) control.value = wanted[0];
    if (String(valuesOf(control)) === before) continue;
    control.closest("details")?.setAttribute("open", "");
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

function restoreForm({ name, values: pairs, changed, typed, hadSecret }) {
  const [form, values] = [postForms().find((it) => nameOf(it) === name), new URLSearchParams(pairs)];
  if (form && isSameVersion(form, values)) fillIn(form, values);
  const shown = new URLSearchParams(form && stateOf(form).values);
  if (changed.some((field) => String(shown.getAll(field)) !== String(values.getAll(field)))) {
    return [texts.changed, ...(typed.some(Boolean) ? [fill(texts.typed, { text: typed.join(" · ") })] : [])];
  }
  return [form && hasChanges(form) && texts.restored, hadSecret && texts.noSecrets];
}

export function restoreForms() {
  if (isSignInPage()) return;
  const kept = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  if (kept?.path !== path() || Date.now() - kept.at > KEPT_MS) return;
  const sentences = [...new Set([kept.sentence, ...kept.forms.flatMap(restoreForm)])].filter(Boolean);
  if (sentences.length) showNotice(sentences.join(" "));
}

// Nothing that one person typed is offered to the next one in this tab.
if (texts.user && sessionStorage.getItem("user") !== texts.user) {
  sessionStorage.clear();
  sessionStorage.setItem("user", texts.user);
}
