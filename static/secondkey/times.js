const MINUTE = 60_000;
const CLOCK_TOLERANCE = 4000;
const UNITS = [
  ["d", 1440 * MINUTE, 2],
  ["h", 60 * MINUTE, 1],
  ["min", MINUTE, 1],
];
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

function span(milliseconds) {
  const [unit, size] = UNITS.find(([, size, least]) => milliseconds >= size * least) ?? [];
  return unit && `${Math.floor(milliseconds / size)} ${unit}`;
}

// A device's clock can be minutes out, so the server's replies correct it. Their Date is good to a second or two.
let clockError = 0;
const now = () => Date.now() - clockError;

document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const error = Date.now() - Date.parse(xhr?.getResponseHeader("Date"));
  if (Math.abs(error - clockError) > CLOCK_TOLERANCE) clockError = error;
});

function countdown(when) {
  const left = Math.max(0, Math.ceil((when - now()) / 1000));
  const parts = [[Math.floor(left / 3600), "h"], [Math.floor(left / 60) % 60, "min"], [left % 60, "s"]];
  const shown = parts.slice(left >= 3600 ? 0 : left >= 60 ? 1 : 2);
  return shown.map(([count, unit], place) => `${String(count).padStart(place ? 2 : 1, "0")} ${unit}`).join(" ");
}

const STYLES = {
  date: (when) => dates.format(when),
  ago: (when) => (span(now() - when) ? `${span(now() - when)} ago` : "just now"),
  left: (when) => (when < now() ? "overdue" : `${span(when - now()) ?? "under 1 min"} left`),
  countdown,
};

// Rewrites the server's UTC times in the reader's own zone.
export function showTimes(selector = "time[data-style]") {
  for (const time of document.querySelectorAll(selector)) {
    const when = new Date(time.dateTime);
    const text = STYLES[time.dataset.style](when);
    if (time.textContent !== text) time.textContent = text;
    time.title ||= dates.format(when);
    time.classList.toggle("soon", time.dataset.style === "left" && when - now() < 15 * MINUTE);
  }
}

// More often than each second, so that a late timer skips none.
setInterval(() => document.hidden || showTimes("time[data-style=countdown]"), 250);
