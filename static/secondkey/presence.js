// Tells colleagues which action is open here.
import { card } from "./elements.js";
import { endOfRest, REREAD } from "./rereads.js";

const SETTLING_MS = 400; // Passing through an action is not opening it.

let reported = "";
let timer;
let repeating;
let restUntil = 0;

function report() {
  const action = !document.hidden && card()?.dataset.presence !== undefined ? card().dataset.action : "";
  if (!action && !reported) return;
  // Saying the same again can wait its turn, and is called off by a move, which it must not follow.
  const isRepeat = action === reported;
  if (isRepeat && (repeating || performance.now() < restUntil)) return;
  restUntil = 0;
  repeating?.abort();
  const sending = (repeating = isRepeat ? new AbortController() : undefined);
  const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ csrfmiddlewaretoken, action, left: isRepeat ? "" : reported });
  reported = action;
  const manner = sending ? { headers: REREAD, signal: sending.signal } : { keepalive: true };
  fetch("/viewing/", { method: "POST", body, redirect: "manual", ...manner })
    .then((reply) => sending && (restUntil = endOfRest(reply.headers.get("Secondkey-Rest"))))
    .catch(() => {})
    .finally(() => repeating === sending && (repeating = undefined));
}

export function notePresence() {
  clearTimeout(timer);
  timer = setTimeout(report, SETTLING_MS);
}

document.addEventListener("visibilitychange", report);
