// Checkboxes for a decision on several actions, and the total of what is ticked.
import { byId, list } from "./elements.js";
import { formatMoney } from "./locale.js";

const checked = new Set();
const boxesOf = (all) => document.querySelectorAll(`[type=checkbox][name=${all.dataset.all}]`);

export function restoreChecked() {
  for (const box of list.querySelectorAll("[type=checkbox]")) box.checked = checked.has(box.value);
  showAllChecked();
}

// "All" is ticked only while every row is, so one that arrives later never seems to be covered.
function showAllChecked() {
  for (const all of document.querySelectorAll("[data-all]")) {
    const boxes = [...boxesOf(all)];
    all.checked = boxes.length > 0 && boxes.every((box) => box.checked);
  }
}

// In whole minor units, since floats would not add up exactly.
function sum(amounts) {
  const places = amounts[0].split(".")[1]?.length ?? 0;
  const digits = amounts.reduce((total, each) => total + BigInt(each.replace(/\D/g, "")), 0n);
  return places ? String(digits).padStart(places + 1, "0").replace(new RegExp(`(?=.{${places}}$)`), ".") : String(digits);
}

function showTotal() {
  const boxes = [...document.querySelectorAll("[name=item]:checked")].map((box) => box.dataset);
  const currencies = [...new Set(boxes.map(({ currency }) => currency))].filter(Boolean);
  const amountsIn = (code) => boxes.filter(({ currency }) => currency === code).map(({ amount }) => amount);
  const totals = currencies.map((code) => formatMoney(sum(amountsIn(code)), code));
  byId("ticked").textContent = [`${boxes.length} ticked`, ...totals].join(", ");
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-all], [name=item], [name=action]")) return;
  const boxes = target.dataset.all ? boxesOf(target) : [target];
  for (const box of boxes) {
    box.checked = target.checked;
    checked[box.checked ? "add" : "delete"](box.value);
  }
  showAllChecked();
  if (byId("ticked")) showTotal();
});
