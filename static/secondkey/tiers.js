// The tier editor: shows each band's range and outcome, and what no band covers, as they are typed. The server does the checking.
import { fill } from "./form-notice.js";

const group = document.getElementById("tiers-group");
const template = document.getElementById("tier-texts");
const textOf = (name, values) => fill(template.dataset[name], values);

function bandOf(row) {
  const field = (name) => row.querySelector(`[name$="-${name}"]`);
  const currency = field("currency").value.trim().toUpperCase();
  const typed = field("up_to").value.trim();
  const outcome = field("outcome").selectedOptions[0];
  const isSaved = row.classList.contains("has_original");
  const ceiling = typed ? Number(typed) : Infinity;
  let fault = "";
  if (field("DELETE")?.checked) fault = "removed";
  else if (!isSaved && !typed && !outcome.value) fault = "new";
  else if (!/^[A-Z]{3}$/.test(currency) || !/^(\d+(\.\d+)?)?$/.test(typed) || !ceiling) fault = "unread";
  const money = `${currency}\u00a0${typed.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en"))}`;
  return { row, currency, ceiling, outcome, isSaved, fault, money };
}

// As on the server, saved bands keep their order, and so do new ones among themselves.
const blocks = (earlier, band) =>
  earlier.ceiling === band.ceiling || (earlier.isSaved === band.isSaved && earlier.ceiling > band.ceiling);

function rangeOf(band, ordered) {
  const below = ordered[ordered.indexOf(band) - 1];
  const values = { currency: band.currency, floor: below?.money, ceiling: band.money };
  if (band.ceiling === Infinity) return textOf(below ? "above" : "any", values);
  return textOf(below ? "between" : "upTo", values);
}

function uncovered(text) {
  const line = template.content.cloneNode(true);
  line.querySelector("strong").textContent = text;
  return line;
}

function draw() {
  const bands = [...group.querySelectorAll(".inline-related:not(.empty-form)")].map(bandOf);
  const byCurrency = new Map();
  for (const band of bands.filter((it) => !it.fault)) {
    const ordered = byCurrency.get(band.currency) ?? [];
    if (ordered.some((earlier) => blocks(earlier, band))) band.fault = "unreached";
    else byCurrency.set(band.currency, [...ordered, band].sort((one, other) => one.ceiling - other.ceiling));
  }
  for (const band of bands) {
    const [range, tag] = band.row.querySelector(".band").children;
    range.textContent = band.fault ? textOf(band.fault) : rangeOf(band, byCurrency.get(band.currency));
    tag.textContent = band.outcome.text;
    tag.className = `tag ${band.outcome.value}`;
    tag.hidden = Boolean(band.fault) || !band.outcome.value;
    band.row.dataset.fault = band.fault;
    band.row.setAttribute("aria-label", range.textContent);
  }
  const tops = [...byCurrency.values()].map((ordered) => ordered.at(-1)).filter((top) => top.ceiling < Infinity);
  const gaps = tops.map((top) => textOf("above", { floor: top.money }));
  if (byCurrency.size && group.closest("form").elements.money_currency.value.includes(".")) gaps.push(textOf("other"));
  document.getElementById("uncovered").replaceChildren(...gaps.map(uncovered));
  document.getElementById("no-bands").hidden = bands.some((band) => band.fault !== "removed");
}

for (const type of ["input", "change", "formset:added"]) group.closest("form").addEventListener(type, draw);
document.addEventListener("formset:removed", draw);
window.addEventListener("pageshow", draw);
draw();
