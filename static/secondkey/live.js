// Keeps a plain page current: each element with an id and data-live is replaced by its counterpart in a fresh copy.
import { REFRESH_HEADER, REFRESH_INTERVAL_MS, refreshEnded, refreshStarted } from "./connection.js";
import { goToSignIn, pageHeader } from "./forms.js";
import { localise } from "./locale.js";
import { keepConnected } from "./socket.js";

const DEBOUNCE_MS = 1000;

const shown = new Map();
let busy = false;
let wanted = false;

// A part is not replaced while someone is typing in it, has left a draft there, or has text selected.
function isInUse(part) {
  const typing = part.contains(document.activeElement) && document.activeElement.matches("input, textarea, select");
  const selection = getSelection();
  const drafted = [...part.querySelectorAll("input, textarea")].some((field) => field.value !== field.defaultValue);
  return typing || drafted || (!selection.isCollapsed && part.contains(selection.anchorNode));
}

function replace(part, fresh) {
  // Each copy of a form has other tokens, which is no change.
  const markup = fresh.innerHTML.replace(/name="(csrfmiddlewaretoken|once)" value="\w+"/g, "");
  if (shown.get(part.id) === markup || isInUse(part)) return;
  shown.set(part.id, markup);
  const opened = [...part.querySelectorAll("details[id][open]")].map((each) => each.id);
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  part.replaceChildren(...fresh.childNodes);
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function refresh() {
  wanted = busy;
  if (busy || document.hidden) return;
  busy = true;
  refreshStarted();
  try {
    const headers = { ...REFRESH_HEADER, ...pageHeader() };
    const reply = await fetch(document.body.dataset.address, { headers, signal: AbortSignal.timeout(15000) });
    if (reply.status === 401) return goToSignIn(reply.headers.get("HX-Redirect"));
    if (reply.redirected || reply.status === 403) return location.assign(document.body.dataset.address);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(part.id);
      if (fresh) replace(part, fresh);
    }
    localise();
    refreshEnded(reply.ok);
  } catch {
    refreshEnded(false);
  }
  setTimeout(() => {
    busy = false;
    if (wanted) refresh();
  }, DEBOUNCE_MS);
}

keepConnected(refresh);
setInterval(refresh, REFRESH_INTERVAL_MS);
document.addEventListener("visibilitychange", refresh);
