// Keeps the list and the open pane current. The socket only says that something changed; htmx then reads the pages.
import { announceArrivals } from "./desktop.js";
import { forgetDrafts, remember, restore } from "./drafts.js";
import { byId, card, detail, list } from "./elements.js";
import "./keys.js";
import { drawLink } from "./link.js";
import { localise } from "./locale.js";
import { notePresence } from "./presence.js";
import { everyTick, heedRest, REREAD } from "./rereads.js";
import { keepConnected } from "./socket.js";
import { restoreTicks } from "./ticks.js";

const POINTER_REST_MS = 600;
const STATE = "Secondkey-State";

const title = document.title.replace(/^\(\d+\) /, "");
const decided = new Set();

let selected = card()?.dataset.pane;
let listState = "";
let pointerBusyUntil = 0;
let listTimer;
let socketIsUp = true;
let readsWork = true;
let decisionsInFlight = 0;
let readingSince = performance.now();

function refreshList() {
  // Rows hold still while the pointer is on its way to one.
  clearTimeout(listTimer);
  const wait = pointerBusyUntil - performance.now();
  if (wait > 0) listTimer = setTimeout(refreshList, wait);
  else htmx.trigger(list, "refresh");
}

function refresh() {
  // A decision's own answer comes first, and is followed by a refresh.
  if (decisionsInFlight) return;
  refreshList();
  // Each read that the server puts off holds one of the browser's six connections, which a decision may need.
  if (document.hidden) return;
  // A pane with no state, such as a flood's, is a snapshot. One that never came is asked for again.
  if (selected && (card()?.dataset.pane !== selected || card().dataset.state)) htmx.trigger(detail, "refresh");
}

const showLink = () => drawLink(socketIsUp && readsWork);

function toast(message) {
  byId("toast").textContent = message;
  byId("toast").hidden = !message;
}

function decorate() {
  for (const row of list.querySelectorAll(".row")) {
    if (row.dataset.pane === selected) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
  const count = Number(byId("count").textContent);
  document.title = count ? `(${count}) ${title}` : title;
  announceArrivals(count);
  localise();
}

function select(pane, { inAddress = true } = {}) {
  selected = pane;
  const row = [...list.querySelectorAll(".row")].find((each) => each.dataset.pane === pane);
  if (inAddress) history.replaceState(null, "", row?.href ?? pane + location.search);
  row?.scrollIntoView({ block: "nearest" });
  document.body.classList.toggle("opened", inAddress);
  toast("");
  decorate();
}

// The next action below this one that the reviewer can decide, or else the first above.
function nextToDecide() {
  const rows = [...list.querySelectorAll(".row")];
  const here = rows.findIndex((row) => row.dataset.pane === selected);
  const others = [...rows.slice(here + 1), ...rows.slice(0, Math.max(here, 0))];
  return others.find((row) => row.dataset.mine && !decided.has(row.dataset.pane));
}

const isPost = (event) => event.detail.requestConfig.verb === "post";

document.addEventListener("htmx:configRequest", ({ detail: request }) => {
  if (request.elt === list) {
    Object.assign(request.headers, REREAD, { [STATE]: listState });
  } else if (request.elt === detail) {
    request.path = selected;
    if (card()?.dataset.pane === selected) Object.assign(request.headers, REREAD, { [STATE]: card().dataset.state });
  } else if (request.elt.matches(".row")) {
    select(request.elt.dataset.pane);
  } else if (request.elt.id === "decide") {
    request.parameters.then = nextToDecide()?.dataset.mine ?? "";
    request.parameters.reading_ms = Math.round(performance.now() - readingSince);
  }
});

document.addEventListener("htmx:beforeSend", (event) => {
  if (!isPost(event)) return;
  decisionsInFlight += 1;
  htmx.trigger(detail, "htmx:abort");
  event.detail.xhr.addEventListener("loadend", ({ target: xhr }) => {
    decisionsInFlight -= 1;
    if (xhr.status === 0) toast("No answer from the server, so your decision is not confirmed. It will not be sent again.");
    refresh();
  });
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, target, requestConfig } = event.detail;
  if (target === list) {
    listState = xhr.getResponseHeader(STATE) ?? listState;
    return;
  }
  const answered = xhr.getResponseHeader("Secondkey-Pane");
  const before = xhr.getResponseHeader("Secondkey-Decided") ?? answered;
  if (isPost(event) && xhr.status === 200) {
    forgetDrafts(before, requestConfig.elt);
    if (requestConfig.elt.id === "decide") decided.add(before);
    if (before === selected && answered !== selected) select(answered);
    toast("");
  }
  // A snapshot that was slow to come is asked for twice. Drawing it again would clear what has been ticked.
  const isDrawn = requestConfig.elt === detail && card()?.dataset.pane === answered && !card().dataset.state;
  // The pane shows what was chosen last, whichever answer comes last.
  event.detail.shouldSwap = answered === selected && !isDrawn;
  if (event.detail.shouldSwap) {
    event.detail.isError = false;
    remember({ acted: isPost(event) && requestConfig.elt.id !== "noting-form" });
  } else if (isPost(event) && xhr.status !== 200) {
    const refusal = new DOMParser().parseFromString(xhr.responseText, "text/html").getElementById("refusal");
    toast(refusal?.textContent ?? `Your decision was not confirmed (error ${xhr.status}). Reload the page to check.`);
  }
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === list) restoreTicks();
  if (target === detail) {
    if (restore()) {
      readingSince = performance.now();
      byId("spoken").textContent = byId("headline").textContent;
    }
    if (byId("decided")) {
      const receipt = Object.assign(document.createElement("p"), { className: "notice fading" });
      receipt.append(byId("decided").content);
      byId("receipt").replaceChildren(receipt);
    }
    notePresence();
  }
  decorate();
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt } }) => {
  if (elt !== list) return;
  readsWork = xhr.status === 200 || xhr.status === 204;
  heedRest(xhr.getResponseHeader("Secondkey-Rest"));
  showLink();
  if (xhr.status === 403) location.reload();
});

detail.addEventListener("click", (event) => {
  if (!event.target.matches("[data-back]")) return;
  event.preventDefault();
  document.body.classList.remove("opened");
});

for (const type of ["pointermove", "pointerdown"]) {
  list.addEventListener(type, () => (pointerBusyUntil = performance.now() + POINTER_REST_MS));
}
list.addEventListener("pointerleave", () => (pointerBusyUntil = 0));
document.addEventListener("visibilitychange", () => document.hidden || refresh());

document.addEventListener("DOMContentLoaded", () => {
  // Where the pane is in view, the first row opens by itself. Nothing that arrives later does.
  const first = nextToDecide() ?? list.querySelector(".row");
  if (!selected && first && detail.offsetParent) {
    select(first.dataset.pane, { inAddress: false });
    setTimeout(() => htmx.trigger(detail, "refresh"));
  }
  keepConnected("/ws/console/", {
    hearsRoutine: !("noRoutine" in document.body.dataset),
    onChange: refresh,
    onBehind: showLink,
    onState(isUp) {
      socketIsUp = isUp;
      showLink();
      refresh();
    },
  });
  everyTick(({ isResting }) => {
    if (!(isResting && socketIsUp && readsWork)) refresh();
    localise();
    notePresence();
  });
  restore();
  decorate();
  notePresence();
});
