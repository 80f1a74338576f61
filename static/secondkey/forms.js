// Sends each POST form by fetch: once, with no entry in the browser's history, and with a message for every failure.
// secondkey/base/forms/navigation.py is its server side.
import { clearNotice, fill, showNotice, texts } from "./form-notice.js";
import { hasChanges, here, isReply, isCheckable, keepForms, noteChanges, postForms, restoreForms } from "./form-state.js";

const SLOW_MS = 1000;
const NEXT_PAGE_MS = 5000;
const NO_ANSWER_MS = 15000;

let latest; // The form that was last sent, until it is answered.
let failed; // The form that last failed, and the message to show if the page is reloaded.
let isLeaving = false;
let busy = false; // Its form may have left the page since, as when another card is opened.

export const isBusy = () => busy;
export const pageHeader = () => ({ "Secondkey-Page": here(), "Secondkey-User": texts.user });
export const labelOf = (button) => (button?.textContent || button?.value || "").trim();

// While its database is unavailable, the server cannot clear its note that this copy of the form is in progress.
export function renewOnce(form) {
  form.elements.once.value = crypto.getRandomValues(new Uint32Array(4)).join("");
}

// The message of an error page, or the status of one that is not Secondkey's.
export function describeFailure(html, status, button) {
  const refusal = new DOMParser().parseFromString(html, "text/html").getElementById("refusal");
  return refusal?.textContent ?? fill(texts.failed, { button, status });
}

// `unsent` is the form that was refused because the sign-in had ended, if one was.
export function goToSignIn(address, unsent) {
  if (!unsent && (isLeaving || isBusy())) return; // A form that is in flight redirects by itself.
  [isLeaving, failed] = [true, undefined];
  keepForms(unsent?.form, unsent && fill(texts.unsent, unsent));
  location.assign(address);
}

function setBusy(form, isOn) {
  form.inert = busy = isOn;
  form.ariaBusy = busy ? "true" : null;
  document.dispatchEvent(new Event("secondkey:busy"));
}

function go(address) {
  const next = new URL(address, location);
  setTimeout(showNotice, NEXT_PAGE_MS, texts.notLoaded);
  if (next.searchParams.has("reply")) return location.replace(next);
  // A browser only scrolls if no more than the fragment differs.
  const isSamePage = next.hash && next.pathname + next.search === location.pathname + location.search;
  location.assign(next);
  if (isSamePage) location.reload();
}

async function send(form, submitter) {
  const sending = (latest = { form, button: labelOf(submitter ?? form.querySelector("[type=submit]")) });
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const fields = new FormData(form, submitter);
  const body = form.getAttribute("enctype") === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const focused = document.activeElement;

  function fail(text, mayBeDone) {
    if (latest !== sending || isLeaving) return;
    setBusy(form, false);
    focused.focus({ preventScroll: true });
    failed = { form, sentence: mayBeDone ? fill(texts.unconfirmed, sending) : "" };
    showNotice(text);
  }

  setBusy(form, true);
  clearNotice();
  noteChanges(form);
  const noAnswer = () => fail(fill(texts.noAnswer, sending), true);
  const timers = [setTimeout(showNotice, SLOW_MS, texts.sending), setTimeout(noAnswer, NO_ANSWER_MS)];
  try {
    const reply = await fetch(address || location.href, { method: "POST", body, headers: pageHeader(), redirect: "manual" });
    const [next, html] = [reply.headers.get("HX-Redirect"), await reply.text()];
    if (latest !== sending) return;
    if (reply.status === 503) renewOnce(form);
    if (!next) return fail(describeFailure(html, reply.status, sending.button), reply.status >= 500);
    if (reply.status === 401) return goToSignIn(next, sending);
    latest = failed = undefined;
    setBusy(form, true); // A time-out may have enabled it again.
    if (reply.ok) document.dispatchEvent(new CustomEvent("secondkey:accepted", { detail: form }));
    go(next);
  } catch {
    noAnswer();
  } finally {
    timers.forEach(clearTimeout);
  }
}

// Controls can be named `action` or `method`, which hides the form's properties of those names.
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  // The password form is left to the browser, since password managers offer to save what it sends.
  if (form.hasAttribute("data-native") && !isBusy()) {
    setTimeout(setBusy, NO_ANSWER_MS, form, false);
    return setBusy(form, true);
  }
  event.preventDefault();
  if (isBusy()) {
    showNotice(texts.sending);
  } else if (submitter?.hasAttribute("data-uses-saved") && (isReply || postForms().some(hasChanges))) {
    showNotice(fill(texts.saveFirst, { button: labelOf(submitter) }));
  } else {
    send(form, submitter);
  }
});

// The second half of a double click can land on a button that was not there for the first, as on the page that it opened.
let clicked;
function ignoreSecondClick(event) {
  const button = event.target.closest("button, [type=submit]");
  if (event.detail > 1 && button !== clicked && postForms().includes(button?.form)) event.preventDefault();
  else clicked = button;
}
document.addEventListener("click", ignoreSecondClick, { capture: true });

// A browser takes Enter on a checkbox as a press of the form's first button, which nobody chose.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.defaultPrevented || !isCheckable(event.target) || !postForms().includes(event.target.form)) return;
  event.preventDefault();
  showNotice(texts.enterOnCheckbox);
});

// Signing in again in another tab changes the CSRF secret. The server checks `Secondkey-User` in case it was somebody else.
function renewToken({ target: form }) {
  const [field, secret] = [form.elements.csrfmiddlewaretoken, document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1]];
  if (field && secret) field.value = secret;
}
document.addEventListener("submit", renewToken, { capture: true });

// Once a form is edited, its confirmation is hidden and its preview is marked as out of date.
function markOutdated(form) {
  for (const part of document.querySelectorAll("[data-follows]")) part.hidden ||= part.dataset.follows === form?.id;
  for (const warning of document.querySelectorAll("[data-outdated-by]")) warning.hidden &&= warning.dataset.outdatedBy !== form?.id;
}
document.addEventListener("input", ({ target }) => markOutdated(target.form));
document.addEventListener("formset:removed", () => postForms().forEach(markOutdated));

addEventListener("pagehide", () => failed && keepForms(failed.form, failed.sentence));

// A browser restores controls by their position, so after Back they would apply to other rows or a newer version.
const disableAutocomplete = () => postForms().forEach((form) => form.setAttribute("autocomplete", "off"));
for (const type of ["input", "change"]) document.addEventListener(type, disableAutocomplete);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
  // The admin can add inline rows only once its own scripts are ready.
  else if (window.django?.jQuery) django.jQuery(restoreForms);
  else restoreForms();
});

// A reload then asks for the page as it is now. Replacing an entry also drops a POST that the browser sent by itself.
const address = new URL(location);
if (isReply) {
  address.searchParams.delete("reply");
  history.replaceState(history.state, "", address);
}
