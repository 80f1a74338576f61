// Keyboard triage. A decision takes two keys, one to choose it and Enter to send it, so one wrong key decides nothing.
import { byId, card, detail } from "./elements.js";
import { texts as formTexts } from "./form-notice.js";
import { isCheckable } from "./form-state.js";
import { isBusy } from "./forms.js";
import { isLoading } from "./loading.js";
import { showHint, texts } from "./notices.js";
import { neighbours } from "./selection.js";

const OFF = "keys off";
const PAUSED_AT_SUBMIT = "keys paused";
const QUIET_MS = 700;
const MODIFIERS = ["Shift", "CapsLock", "Control", "Alt", "AltGraph", "Meta"];

let isArmed = false; // Between `a` and the key after it.
let hasTypedSinceSending = false;
let droppedAt = -Infinity;
let changedPane; // The pane whose action changed while it was open.

const usable = (element) => (element?.disabled ? null : element);
const focus = (element) => (element?.focus(), Boolean(element));
const isPaused = () => !byId("paused").hidden;

// Someone who pressed keys during a load is not watching, so keys count again only once they have stopped.
const isTypingAhead = () => isLoading() || performance.now() - droppedAt < QUIET_MS;

export const holdKeys = () => (droppedAt = performance.now());
export const markCardChanged = () => (changedPane = card().dataset.pane);

// Text typed with no field to take them would otherwise act as shortcuts. Only Escape or a click ends the pause.
export function pauseKeys() {
  if (isTypingAhead()) holdKeys();
  byId("paused").hidden = Boolean(localStorage.getItem(OFF));
  if (isPaused() && document.activeElement.matches("#detail button")) document.activeElement.blur();
}

function resumeKeys() {
  byId("paused").hidden = true;
  droppedAt = -Infinity;
  changedPane = undefined;
}

function step(row) {
  document.activeElement.blur();
  if (row) row.click();
  else showHint(texts.noMoreRows);
}

const MOVES = {
  j: () => step(neighbours().after[0]),
  k: () => step(neighbours().before.at(-1)),
  "/": () => focus(byId("search")) || showHint(texts.notHere),
  "?": () => byId("keys").showModal(),
};

// Each returns false if the card has nothing for it to act on.
const ON_THE_CARD = {
  a: () => (isArmed = focus(usable(byId("approve")) ?? byId("step-up"))),
  d: () => focus(usable(byId("deny")) && byId("comment")) && Boolean((card().dataset.intent = "deny")),
  c: () => focus(usable(byId("comment"))),
  e() {
    byId("editing")?.setAttribute("open", "");
    const field = detail.querySelector("[data-initial]");
    if (field?.matches("input")) field.select();
    return focus(field);
  },
};

function drop() {
  holdKeys();
  showHint(texts.stillLoading);
}

function onCardKey(key) {
  if (changedPane && changedPane === card()?.dataset.pane) {
    pauseKeys();
    showHint(texts.readAgain);
  } else if (key !== "a") {
    // `d`, `c` and `e` are followed by text, so the keys are paused if there is no field to take them.
    if (isTypingAhead() || !ON_THE_CARD[key]()) pauseKeys();
  } else if (isTypingAhead()) {
    drop();
  } else if (!ON_THE_CARD.a()) {
    showHint(texts.notHere);
  }
}

function onEnter(event) {
  const { target } = event;
  if (target.matches("input[data-initial]")) {
    event.preventDefault();
    byId("approve").focus();
  } else if (target.id === "comment" && card().dataset.intent === "deny" && !event.shiftKey) {
    event.preventDefault();
    if (usable(byId("deny"))) byId("deny").click();
    else showHint(texts.notDenied);
  } else if (isCheckable(target)) {
    event.preventDefault();
    showHint(formTexts.enterOnCheckbox);
  } else if (target.matches("body, #card-body") && !isPaused() && !localStorage.getItem(OFF)) {
    if (isTypingAhead()) drop();
    else showHint(texts.enterAlone);
  }
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || byId("keys").open) return;
  if (MODIFIERS.includes(key)) return;
  const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  const wasArmed = isArmed;
  hasTypedSinceSending ||= key.length === 1;
  if (event.repeat && (key === "Enter" || !(isTyping || "jk".includes(key)))) {
    // A key that is held down decides nothing.
    if (key === "Enter" || target.matches("button")) event.preventDefault();
    return;
  }
  isArmed = false;
  if (key === "Escape") {
    if (isTypingAhead()) showHint(texts.stillLoading);
    else resumeKeys();
    target.blur();
  } else if (key === "Enter") {
    onEnter(event);
  } else if (isTyping || key.length > 1 || localStorage.getItem(OFF)) {
    // Not ours.
  } else if (wasArmed && key !== "a") {
    event.preventDefault();
    target.blur();
    pauseKeys();
  } else if (!isPaused() && (Object.hasOwn(MOVES, key) || Object.hasOwn(ON_THE_CARD, key))) {
    event.preventDefault();
    (MOVES[key] ?? onCardKey)(key);
  } else if (key !== " ") {
    pauseKeys();
  }
});

// A flood's form loads a whole page, and keys that were typed meanwhile must not reach that page's card.
addEventListener("pagehide", () => isBusy() && sessionStorage.setItem(PAUSED_AT_SUBMIT, isPaused() || hasTypedSinceSending));
document.addEventListener("submit", () => (hasTypedSinceSending = false));
if (sessionStorage.getItem(PAUSED_AT_SUBMIT) !== null) {
  if (sessionStorage.getItem(PAUSED_AT_SUBMIT) === "true") pauseKeys();
  holdKeys();
  sessionStorage.removeItem(PAUSED_AT_SUBMIT);
}

detail.addEventListener("focusout", ({ target }) => target.id === "comment" && delete card()?.dataset.intent);
document.addEventListener("pointerdown", () => {
  isArmed = false;
  resumeKeys();
});
byId("show-keys").addEventListener("click", MOVES["?"]);
byId("keys-on").checked = !localStorage.getItem(OFF);
byId("keys-on").addEventListener("change", ({ target }) => {
  if (target.checked) localStorage.removeItem(OFF);
  else localStorage.setItem(OFF, "yes");
});
