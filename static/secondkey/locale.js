// Times and money in the reviewer's own zone and locale. The server writes UTC, and amounts such as USD 1,000.00.
import { showTimes } from "./times.js";

const FIGURE = new Set(["integer", "group", "decimal", "fraction"]);
const formats = new Map();
const days = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });

// The code is kept, since many currencies share a symbol. The amount stays text, so no digit is lost.
function partsOf(amount, currency) {
  const places = amount.split(".")[1]?.length ?? 0;
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  const key = currency + places;
  if (!formats.has(key)) {
    formats.set(key, new Intl.NumberFormat(undefined, { style: "currency", currency, currencyDisplay: "code", ...digits }));
  }
  return formats.get(key).formatToParts(amount.replaceAll(",", ""));
}

const joined = (parts) => parts.map(({ value }) => value).join("");
const formatFigure = (amount, currency) => joined(partsOf(amount, currency).filter(({ type }) => FIGURE.has(type)));
export const formatMoney = (amount, currency) => joined(partsOf(amount, currency));

// The hidden field after it tells the server which text means "not edited". What a person has typed is left alone.
function localiseField(field) {
  const shown = formatFigure(field.dataset.initial, field.dataset.amountIn);
  if (!("typed" in field.dataset)) field.defaultValue = shown;
  field.dataset.initial = field.nextElementSibling.value = shown;
  delete field.dataset.amountIn;
}

export function localise() {
  showTimes();
  // These are days of the reviewer's own calendar already, so they are only reformatted.
  for (const day of document.querySelectorAll("[data-day]")) day.textContent = days.format(new Date(day.dataset.day));
  for (const edge of document.querySelectorAll("[data-figure]")) {
    edge.textContent = formatFigure(edge.dataset.figure, edge.dataset.of);
  }
  document.querySelectorAll("input[data-amount-in]").forEach(localiseField);
  for (const sum of document.querySelectorAll("data[data-currency]")) {
    sum.textContent = formatMoney(sum.value, sum.dataset.currency);
    delete sum.dataset.currency;
  }
}

const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
document.cookie = `secondkey_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
localise();
