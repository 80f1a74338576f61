// Which action is chosen, its position in the list, and its entry in the browser's history.
import { card, detail, list } from "./elements.js";

const listAddress = list.getAttribute("hx-get").replace(/\?$/, "");
const decided = new Set();

export let selected = card()?.dataset.pane;

let order = []; // The list as it was when it last held the chosen row.
let selectedKey;

const rows = () => [...list.querySelectorAll(".row")];
// An action that was approved with a delay moves to another part of the list, where it counts as another row.
const keyOf = (row) => `${row.id} ${Boolean(row.querySelector(".status"))}`;
const isOpen = () => document.body.classList.contains("opened");

const rowOf = (pane) => rows().find((row) => row.dataset.pane === pane);
export const isPaneInView = () => Boolean(detail.offsetParent);
export const markDecided = (pane) => decided.add(pane);

export function markSelection() {
  for (const row of rows()) row.ariaCurrent = row.dataset.pane === selected ? "true" : null;
  const row = rowOf(selected);
  selectedKey ??= row && keyOf(row);
  if (row && keyOf(row) === selectedKey) order = rows().map(keyOf);
}

// The rows before and after the chosen one, even if a colleague has taken it off the list.
export function neighbours() {
  // A match of a search can be listed again under cooling-off. Only its first row counts.
  const seen = new Set([selected]);
  const others = rows().filter(({ dataset: { pane } }) => !seen.has(pane) && seen.add(pane));
  const above = new Set(order.slice(0, Math.max(order.indexOf(selectedKey), 0)));
  const split = others.findLastIndex((row) => above.has(keyOf(row))) + 1;
  return { before: others.slice(0, split), after: others.slice(split) };
}

export function nextToDecide() {
  const { before, after } = neighbours();
  return [...after, ...before].find((row) => row.dataset.mine && !decided.has(row.dataset.pane));
}

// Opening an action from the list adds one step to the history, so Back returns to the list.
export function select(pane, { open = true } = {}) {
  const row = rowOf(pane);
  const address = row?.getAttribute("href") ?? pane + location.search;
  if (pane !== selected || row) selectedKey = undefined;
  selected = pane;
  if (open && isOpen()) history.replaceState({ ...history.state, pane }, "", address);
  else if (open) history.pushState({ pane, followsList: true }, "", address);
  document.body.classList.toggle("opened", open);
  if (isPaneInView()) document.body.dataset.address = address;
  else delete document.body.dataset.address;
  row?.scrollIntoView({ block: "nearest" });
  markSelection();
}

function close() {
  document.body.classList.remove("opened");
  if (!isPaneInView()) delete document.body.dataset.address;
}

export function backToList() {
  if (history.state?.followsList) return history.back();
  history.replaceState(null, "", listAddress);
  close();
}

// Returns whether the step of the history shows an action.
export function followHistory() {
  const pane = history.state?.pane;
  document.body.classList.toggle("opened", Boolean(pane));
  if (pane) select(pane);
  else close();
  return Boolean(pane);
}

if (selected) history.replaceState({ ...history.state, pane: selected }, "");
