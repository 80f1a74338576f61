const MINUTE = 60_000;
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

const STYLES = {
  date: (when) => dates.format(when),
  ago: (when) => (span(Date.now() - when) ? `${span(Date.now() - when)} ago` : "just now"),
  left: (when) => (when < Date.now() ? "overdue" : `${span(when - Date.now()) ?? "under 1 min"} left`),
};

// Rewrites the server's UTC times in the reader's own zone.
export function showTimes() {
  for (const time of document.querySelectorAll("time[data-style]")) {
    const when = new Date(time.dateTime);
    const text = STYLES[time.dataset.style](when);
    if (time.textContent !== text) time.textContent = text;
    time.title ||= dates.format(when);
    time.classList.toggle("soon", time.dataset.style === "left" && when - Date.now() < 15 * MINUTE);
  }
}
