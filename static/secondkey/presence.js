// Tells colleagues which action is open here.
import { card } from "./elements.js";

const SETTLING_MS = 400; // Passing through an action is not opening it.

let reported = "";
let timer;

function report() {
  const action = !document.hidden && card()?.dataset.presence !== undefined ? card().dataset.action : "";
  if (!action && !reported) return;
  const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ csrfmiddlewaretoken, action, left: action === reported ? "" : reported });
  reported = action;
  fetch("/viewing/", { method: "POST", body, keepalive: true, redirect: "manual" }).catch(() => {});
}

export function notePresence() {
  clearTimeout(timer);
  timer = setTimeout(report, SETTLING_MS);
}

document.addEventListener("visibilitychange", report);
