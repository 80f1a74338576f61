// Keyboard triage. A decision takes two keys, one to choose it and Enter to send it, so no single slip decides.
import { byId, card, detail, list } from "./elements.js";

const OFF = "keys off";

function step(by) {
  const rows = [...list.querySelectorAll(".row")];
  const here = rows.findIndex((row) => row.hasAttribute("aria-current"));
  document.activeElement.blur();
  rows[here < 0 ? 0 : here + by]?.click();
}

const usable = (element) => (element?.disabled ? null : element);
const focus = (element) => (element?.focus(), Boolean(element));

let isArmed = false; // Between `a` and the key after it.

// Words typed with no field to take them would otherwise act as shortcuts. Only Escape or a click ends the pause.
export const pauseKeys = () => (byId("paused").hidden = Boolean(localStorage.getItem(OFF)));
const resumeKeys = () => (byId("paused").hidden = true);

// Each returns false if it found nothing to act on.
const SHORTCUTS = {
  j: () => step(1),
  k: () => step(-1),
  a() {
    isArmed = focus(usable(byId("approve")) ?? byId("step-up"));
  },
  d: () => focus(usable(byId("deny")) && byId("comment")) && Boolean((card().dataset.intent = "deny")),
  c: () => focus(usable(byId("comment"))),
  e() {
    byId("editing")?.setAttribute("open", "");
    const field = detail.querySelector("[data-initial]");
    if (field?.matches("input")) field.select();
    return focus(field);
  },
  "/": () => focus(byId("search")),
  "?": () => byId("keys").showModal(),
};

function onShortcut(key) {
  // Until the chosen action is drawn, the buttons are still those of the last one.
  const chosen = list.querySelector(".row[aria-current]")?.dataset.pane ?? card()?.dataset.pane;
  const isReady = "jk/?".includes(key) || (chosen === card()?.dataset.pane && !detail.querySelector(".htmx-request"));
  if (isReady ? SHORTCUTS[key]() === false : key !== "a") pauseKeys();
}

function onEnter(event) {
  const { target } = event;
  if (target.matches("input[data-initial]")) {
    event.preventDefault();
    byId("approve").focus();
  } else if (target.id === "comment" && card().dataset.intent === "deny" && !event.shiftKey) {
    event.preventDefault();
    byId("deny").click();
  }
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || byId("keys").open) return;
  const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  const wasArmed = isArmed;
  if (event.repeat && (key === "Enter" || !(isTyping || "jk".includes(key)))) {
    // A key that is held down decides nothing.
    if (key === "Enter" || target.matches("button")) event.preventDefault();
    return;
  }
  isArmed = false;
  if (key === "Escape") {
    resumeKeys();
    target.blur();
  } else if (key === "Enter") {
    onEnter(event);
  } else if (isTyping || key.length > 1 || localStorage.getItem(OFF)) {
    // Not ours.
  } else if (wasArmed && key !== "a") {
    event.preventDefault();
    target.blur();
    pauseKeys();
  } else if (byId("paused").hidden && Object.hasOwn(SHORTCUTS, key)) {
    event.preventDefault();
    onShortcut(key);
  } else if (key !== " ") {
    pauseKeys();
  }
});

detail.addEventListener("focusout", ({ target }) => target.id === "comment" && delete card()?.dataset.intent);
document.addEventListener("pointerdown", () => {
  isArmed = false;
  resumeKeys();
});
byId("show-keys").addEventListener("click", SHORTCUTS["?"]);
byId("keys-on").checked = !localStorage.getItem(OFF);
byId("keys-on").addEventListener("change", ({ target }) => {
  if (target.checked) localStorage.removeItem(OFF);
  else localStorage.setItem(OFF, "yes");
});
