// Keeps the list and the open action current. The socket only says that something changed; htmx then reads the pages.
import { keepConnected } from "./socket.js";
import { showTimes } from "./times.js";

const REREAD_MS = 5000;
const POINTER_REST_MS = 600;
const ARMING_MS = 700; // As in the stylesheet.
const STATE = "Secondkey-State";

const byId = (id) => document.getElementById(id);
const list = byId("list");
const detail = byId("detail");
const section = document.title.replace(/^\(\d+\) /, "");
const drafts = new Map();

let selected = byId("card")?.dataset.action;
let listState = "";
let pointerBusyUntil = 0;
let listTimer;
let socketIsUp = true;
let readsWork = true;
let shownAt = performance.now();
let kept;

function refreshList() {
  // Rows hold still while the pointer is on its way to one.
  clearTimeout(listTimer);
  const wait = pointerBusyUntil - performance.now();
  if (wait > 0) listTimer = setTimeout(refreshList, wait);
  else htmx.trigger(list, "refresh");
}

function refresh() {
  refreshList();
  if (selected) htmx.trigger(detail, "refresh");
}

function showLink() {
  const live = socketIsUp && readsWork;
  byId("link").textContent = live ? "Live" : "Offline";
  byId("link").classList.toggle("down", !live);
  byId("stale").hidden = live;
}

function toast(message) {
  byId("toast").textContent = message;
  byId("toast").hidden = !message;
}

function decorate() {
  for (const row of list.querySelectorAll(".row")) {
    if (row.dataset.action === selected) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
  const count = byId("count").textContent;
  document.title = count === "0" ? section : `(${count}) ${section}`;
  showTimes();
}

function select(row) {
  selected = row.dataset.action;
  history.replaceState(null, "", row.href);
  document.body.classList.add("opened");
  toast("");
  decorate();
}

// A redraw of the same action must not cost the reviewer their place or their words.
function remember() {
  const comment = byId("comment");
  kept = byId("card") && {
    action: byId("card").dataset.action,
    scroll: byId("reading").scrollTop,
    unfolded: [...detail.querySelectorAll("details[open]")].map(({ id }) => id),
    caret: comment === document.activeElement && [comment.selectionStart, comment.selectionEnd],
  };
}

function restore() {
  const comment = byId("comment");
  if (kept?.action !== selected) shownAt = performance.now();
  if (comment && drafts.has(selected)) comment.value = drafts.get(selected);
  if (kept?.action !== selected) return;
  if (performance.now() - shownAt > ARMING_MS) byId("card").classList.remove("fresh");
  for (const id of kept.unfolded) byId(id)?.setAttribute("open", "");
  byId("reading").scrollTop = kept.scroll;
  if (comment && kept.caret) {
    comment.focus();
    comment.setSelectionRange(...kept.caret);
  }
}

const isDecision = (event) => event.detail.requestConfig.verb === "post";

document.addEventListener("htmx:configRequest", ({ detail: request }) => {
  if (request.elt === list) {
    request.headers[STATE] = listState;
  } else if (request.elt === detail) {
    request.path = `/actions/${selected}/`;
    request.headers[STATE] = byId("card")?.dataset.state ?? "";
  } else if (request.elt.matches(".row")) {
    select(request.elt);
  }
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, target } = event.detail;
  if (target === list) {
    listState = xhr.getResponseHeader(STATE) ?? listState;
    return;
  }
  // The pane shows the action that was chosen last, whichever answer comes last.
  const answered = xhr.getResponseHeader("Secondkey-Action");
  event.detail.shouldSwap = answered === selected;
  if (event.detail.shouldSwap) {
    event.detail.isError = false;
    if (isDecision(event) && xhr.status === 200) drafts.delete(selected);
    remember();
  }
  if (isDecision(event) && xhr.status !== 200 && !event.detail.shouldSwap) {
    const refusal = new DOMParser().parseFromString(xhr.responseText, "text/html").getElementById("refusal");
    toast(refusal?.textContent ?? `Your decision was not confirmed (error ${xhr.status}). Reload the page to check.`);
  }
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === detail) restore();
  decorate();
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, elt } = event.detail;
  if (elt === list) {
    readsWork = xhr.status === 200 || xhr.status === 204;
    showLink();
    if (xhr.status === 403) location.reload();
  } else if (isDecision(event)) {
    if (xhr.status === 0) toast("No answer from the server, so your decision is not confirmed. It will not be sent again.");
    if (xhr.status === 200) toast("");
    refresh();
  }
});

detail.addEventListener("input", ({ target }) => {
  if (target.id === "comment") drafts.set(byId("card").dataset.action, target.value);
});

detail.addEventListener("click", (event) => {
  if (event.target.matches("[data-back]")) {
    event.preventDefault();
    document.body.classList.remove("opened");
  } else if (event.target.matches("[data-next]")) {
    const next = [...list.querySelectorAll(".row:not(.aside):has([data-style=left])")].find(
      (row) => row.dataset.action !== selected,
    );
    if (next) {
      event.preventDefault();
      next.click();
    }
  }
});

for (const type of ["pointermove", "pointerdown"]) {
  list.addEventListener(type, () => (pointerBusyUntil = performance.now() + POINTER_REST_MS));
}
list.addEventListener("pointerleave", () => (pointerBusyUntil = 0));
document.addEventListener("visibilitychange", () => document.hidden || refresh());

keepConnected("/ws/console/", {
  onChange: refresh,
  onState(isUp) {
    socketIsUp = isUp;
    showLink();
    refresh();
  },
});
setInterval(() => {
  refresh();
  showTimes();
}, REREAD_MS);
decorate();
