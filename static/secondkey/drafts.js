// A redraw, a look at another action or a trip to the sign-in page must not cost reviewers their words or their place.
import { byId, card, detail } from "./elements.js";
import { pauseKeys } from "./keys.js";
import { showHint, words } from "./notices.js";

const ARMING_MS = 700; // As in the stylesheet.
const FIELDS = "textarea[id], input[id]:not([type=hidden], [type=checkbox]), select[id]";
const TYPED_AT = { id: "as-of" };

let place;
let shownAt = performance.now();

const keyOf = (pane, field) => `draft ${pane} ${field.id}`;
const identity = () => `${card().dataset.pane} ${card().dataset.revision}`;
const edited = () => [...detail.querySelectorAll("[data-initial]")].filter((it) => it.value !== it.dataset.initial);

function showEdits() {
  if (!byId("editing")) return;
  byId("approve").textContent = edited().length ? "Approve as edited" : "Approve";
  byId("editing").open ||= edited().length > 0;
}

export function forgetDrafts(form) {
  const { pane } = form.closest(".card").dataset;
  for (const key of Object.keys(sessionStorage).filter((it) => it.startsWith(`draft ${pane} `))) {
    // A note and a decision are sent apart. The fields of an edit lie outside their form.
    if (key.endsWith(" note") === (form.id === "noting-form")) sessionStorage.removeItem(key);
  }
}

export function remember({ acted, isReread }) {
  const focused = detail.contains(document.activeElement) && document.activeElement;
  place = card() && {
    identity: identity(),
    status: card().dataset.status,
    hadEdits: edited().length > 0,
    acted,
    refusal: isReread && byId("refusal"),
    scroll: byId("reading").scrollTop,
    unfolded: [...detail.querySelectorAll("details[open]")].map(({ id }) => id),
    focused: focused && { id: focused.id, caret: [focused.selectionStart, focused.selectionEnd] },
    intent: card().dataset.intent,
  };
  // htmx would give the focus to whatever has the same id, such as the Approve button of another action.
  if (focused) focused.blur();
}

// Returns whether the pane now shows something else: another action, or another revision of the same one.
export function restore() {
  if (!card()) return false;
  const { pane, status, oldest } = card().dataset;
  // Every flood of one agent and tool has the same address. A comment is not for one that began after it was typed.
  if (Number(oldest) > Number(sessionStorage.getItem(keyOf(pane, TYPED_AT)))) sessionStorage.removeItem(keyOf(pane, { id: "comment" }));
  for (const field of detail.querySelectorAll(FIELDS)) {
    const draft = sessionStorage.getItem(keyOf(pane, field));
    if (draft !== null) field[field.type === "radio" ? "checked" : "value"] = draft;
  }
  const unsent = sessionStorage.getItem(keyOf(pane, { id: "comment" }));
  if (unsent && byId("unsent")) {
    byId("unsent").hidden = false;
    byId("unsent").lastElementChild.textContent = unsent;
  }
  showEdits();
  // Only the answer to a press holds its refusal, which stays until the next press or the next action.
  if (place?.refusal && place.identity.startsWith(`${pane} `)) {
    place.refusal.removeAttribute("role"); // It has been read out once.
    card().querySelector(".decision").prepend(place.refusal);
  }
  const isNew = place?.identity !== identity();
  if (isNew && place?.hadEdits && !place.acted && place.identity.startsWith(pane)) showHint(words.editsDropped);
  // Another status brings other buttons.
  if (isNew || place.acted || place.status !== status) shownAt = performance.now();
  else if (performance.now() - shownAt > ARMING_MS) card().classList.remove("fresh");
  // Someone who was typing goes on typing. With nowhere to type, their keys must not turn into shortcuts.
  const wasTyping = place?.focused && !place.acted && typeof place.focused.caret[0] === "number";
  const focused = !isNew && !place.acted && place.focused && byId(place.focused.id);
  if (wasTyping && place.identity.startsWith(pane) && (!focused || focused.disabled)) pauseKeys();
  if (isNew) return true;
  for (const id of place.unfolded) byId(id)?.setAttribute("open", "");
  byId("reading").scrollTop = place.scroll;
  if (focused && !focused.disabled) {
    focused.focus({ preventScroll: true });
    if (wasTyping) focused.setSelectionRange(...place.focused.caret);
    if (place.intent) card().dataset.intent = place.intent;
  }
  return false;
}

detail.addEventListener("input", ({ target }) => {
  if (!target.matches(FIELDS)) return;
  const { pane, asOf } = card().dataset;
  if (asOf) sessionStorage.setItem(keyOf(pane, TYPED_AT), asOf);
  if (target.type === "radio") for (const rival of target.form[target.name]) sessionStorage.removeItem(keyOf(pane, rival));
  sessionStorage.setItem(keyOf(pane, target), target.value);
  showEdits();
});

detail.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-undo]")) return;
  for (const field of edited()) {
    field.value = field.dataset.initial;
    sessionStorage.removeItem(keyOf(card().dataset.pane, field));
  }
  showEdits();
});
