// Reports which action is open here, so that colleagues can see it.
import { REFRESH_HEADER } from "./connection.js";
import { card } from "./elements.js";

const DEBOUNCE_MS = 400; // An action that is open for less than this is not reported.

let reported = "";
let timer;
let repeating;

function report() {
  const action = !document.hidden && card()?.dataset.presence !== undefined ? card().dataset.action : "";
  if (!action && !reported) return;
  // A repeated report may wait at the server. A move to another action aborts it, so that it cannot arrive after the move.
  const isRepeat = action === reported;
  if (isRepeat && repeating) return;
  repeating?.abort();
  const sending = (repeating = isRepeat ? new AbortController() : undefined);
  const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ csrfmiddlewaretoken, action, left: isRepeat ? "" : reported });
  reported = action;
  const options = sending ? { headers: REFRESH_HEADER, signal: sending.signal } : { keepalive: true };
  fetch("/viewing/", { method: "POST", body, redirect: "manual", ...options })
    .catch(() => {})
    .finally(() => repeating === sending && (repeating = undefined));
}

export function notePresence() {
  clearTimeout(timer);
  timer = setTimeout(report, DEBOUNCE_MS);
}

document.addEventListener("visibilitychange", report);
