// A redraw of the open card keeps the scroll position and the focus. If it changes what a press would do, keys and clicks are paused.
import { edited, fillInDrafts } from "./drafts.js";
import { byId, card, detail } from "./elements.js";
import { holdKeys, pauseKeys, markCardChanged } from "./keys.js";
import { texts } from "./notices.js";

const ARMING_MS = 700; // As in the stylesheet.

let before;
let shownAt = performance.now();

// `cause` is "decision", "note", "row" or "refresh".
export function remember(cause) {
  const focused = detail.contains(document.activeElement) && document.activeElement;
  before = card() && {
    ...card().dataset,
    cause,
    edits: edited().length,
    refusal: byId("refusal"),
    scroll: byId("card-body").scrollTop,
    openDetails: [...detail.querySelectorAll("details[open]")].map(({ id }) => id),
    focused: focused && { id: focused.id, caret: [focused.selectionStart, focused.selectionEnd] },
  };
  // htmx would give the focus to whatever has the same id, such as the Approve button of another action.
  if (focused) focused.blur();
}

// It stays until the next press or the next action.
function keepOnCard(notice) {
  if (notice && !byId("refusal")) card().querySelector(".decision").prepend(notice);
}

function keepScroll() {
  for (const id of before.openDetails) byId(id)?.setAttribute("open", "");
  byId("card-body").scrollTop = before.scroll;
}

function keepFocus(isSafe) {
  const { id, caret } = before.focused;
  const [field, wasTyping] = [byId(id), typeof caret[0] === "number"];
  if (isSafe && field && !field.disabled) {
    field.focus({ preventScroll: true });
    if (wasTyping) field.setSelectionRange(...caret);
    if (before.intent) card().dataset.intent = before.intent;
  } else if (wasTyping) {
    pauseKeys(); // Someone who was typing goes on typing, and their keys must not turn into shortcuts.
  }
}

// Returns whether the pane now shows something else: another action, or another revision of the same one.
export function restore() {
  if (!card()) return false;
  fillInDrafts();
  const { pane, revision, status } = card().dataset;
  if (before?.pane !== pane) {
    shownAt = performance.now();
    return true;
  }
  const decided = before.cause === "decision";
  const isRevised = before.revision !== revision;
  const lostEdits = !decided && edited().length < before.edits;
  const isOwnEdit = decided && !byId("refusal");

  if (lostEdits) {
    keepOnCard(Object.assign(document.createElement("p"), { id: "refusal", className: "notice warn", role: "alert", textContent: texts.editsDropped }));
  }
  before.refusal?.removeAttribute("role"); // A screen reader has already announced it.
  keepOnCard(before.refusal);

  if (decided) holdKeys(); // The next ones were meant for the next card.
  if (lostEdits || (isRevised && !isOwnEdit)) markCardChanged();
  // Another status brings other buttons.
  if (decided || isRevised || lostEdits || before.cause === "row" || before.status !== status) shownAt = performance.now();
  else if (performance.now() - shownAt > ARMING_MS) card().classList.remove("fresh");

  if (!isRevised) keepScroll();
  if (before.focused && !decided) keepFocus(!isRevised && !lostEdits);
  return isRevised;
}
