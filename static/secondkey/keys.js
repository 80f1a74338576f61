// Keyboard triage. A decision takes two keys, one to choose it and Enter to send it, so no single slip decides.
import { byId, card, detail, list } from "./elements.js";

const OFF = "keys off";

function step(by) {
  const rows = [...list.querySelectorAll(".row")];
  const here = rows.findIndex((row) => row.hasAttribute("aria-current"));
  document.activeElement.blur();
  rows[here < 0 ? 0 : here + by]?.click();
}

const usable = (element) => element && !element.disabled && element;

const SHORTCUTS = {
  j: () => step(1),
  k: () => step(-1),
  a: () => (usable(byId("approve")) || byId("step-up"))?.focus(),
  d() {
    if (!usable(byId("deny"))) return;
    byId("comment").focus();
    card().dataset.intent = "deny";
  },
  c: () => byId("comment")?.focus(),
  e() {
    byId("editing")?.setAttribute("open", "");
    const field = detail.querySelector("[data-initial]");
    field?.focus();
    if (field?.matches("input")) field.select();
  },
  "/": () => byId("search")?.focus(),
  "?": () => byId("keys").showModal(),
};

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
  if (event.repeat && (key === "Enter" || !(isTyping || "jk".includes(key)))) {
    // A key that is held down decides nothing.
    if (key === "Enter" || target.matches("button")) event.preventDefault();
  } else if (key === "Escape") {
    delete card()?.dataset.muted;
    target.blur();
  } else if (key === "Enter") {
    onEnter(event);
  } else if (!isTyping && Object.hasOwn(SHORTCUTS, key) && !card()?.dataset.muted && !localStorage.getItem(OFF)) {
    event.preventDefault();
    // Until the chosen action is drawn, the buttons are still those of the last one.
    const chosen = list.querySelector(".row[aria-current]")?.dataset.pane ?? card()?.dataset.pane;
    if ("jk/?".includes(key) || chosen === card()?.dataset.pane) SHORTCUTS[key]();
  }
});

detail.addEventListener("focusout", ({ target }) => target.id === "comment" && delete card()?.dataset.intent);
document.addEventListener("pointerdown", () => delete card()?.dataset.muted);
byId("show-keys").addEventListener("click", SHORTCUTS["?"]);
byId("keys-on").checked = !localStorage.getItem(OFF);
byId("keys-on").addEventListener("change", ({ target }) => {
  if (target.checked) localStorage.removeItem(OFF);
  else localStorage.setItem(OFF, "yes");
});
