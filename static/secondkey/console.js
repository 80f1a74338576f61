// Keeps the list and the open pane current. The socket only says that something changed; htmx then reads the pages.
import { REFRESH_HEADER, REFRESH_INTERVAL_MS, refreshEnded, refreshStarted } from "./connection.js";
import { announceArrivals } from "./desktop.js";
import { forgetDrafts } from "./drafts.js";
import { byId, card, detail, list } from "./elements.js";
import { clearNotice } from "./form-notice.js";
import { describeFailure, goToSignIn, labelOf, pageHeader, renewOnce } from "./forms.js";
import "./keys.js";
import { drawLoading, inFlight, isLoading } from "./loading.js";
import { localise } from "./locale.js";
import { showFailure, showHint, showDecisionNotice, texts } from "./notices.js";
import { notePresence } from "./presence.js";
import { remember, restore } from "./redraws.js";
import * as selection from "./selection.js";
import { keepConnected } from "./socket.js";
import { restoreChecked } from "./checkboxes.js";

const POINTER_REST_MS = 600;
const STATE = "Secondkey-State";

const title = document.title.replace(/^\(\d+\) /, "");

let listState = "";
let pointerBusyUntil = 0;
let listTimer;
let isPressing = false;
let isSignedOut = false;
let readingSince = performance.now();

const isPost = (event) => event.detail.requestConfig.verb === "post";
const buttonOf = (event) => labelOf(event.detail.requestConfig.triggeringEvent?.submitter);
const headlineOf = (form) => form.closest(".card").querySelector("#headline").textContent;
const isShown = (pane) => card()?.dataset.pane === pane;

function causeOf(event) {
  const { elt } = event.detail.requestConfig;
  if (isPost(event)) return elt.id === "noting-form" ? "note" : "decision";
  return elt === detail ? "refresh" : "row";
}

function refreshList() {
  // The list is not refreshed while the pointer moves over it.
  clearTimeout(listTimer);
  const wait = pointerBusyUntil - performance.now();
  if (wait > 0) listTimer = setTimeout(refreshList, wait);
  else htmx.trigger(list, "refresh");
}

function refresh() {
  // A decision's own response comes first, and is followed by a refresh.
  if (inFlight.decisions || isSignedOut) return;
  refreshList();
  // Each refresh that waits at the server holds one of the browser's six connections, which a decision may need.
  if (document.hidden || !selection.selected || inFlight.row) return;
  // A pane with no state, such as a flood's, is a snapshot. One that never came is asked for again.
  if (!isShown(selection.selected) || card().dataset.state) htmx.trigger(detail, "refresh");
}

function decorate() {
  selection.markSelection();
  const count = Number(byId("count").textContent);
  document.title = count ? `(${count}) ${title}` : title;
  announceArrivals(count);
  localise();
}

function clearFailures() {
  showFailure("");
  clearNotice();
}

function choose(pane, options) {
  selection.select(pane, options);
  clearFailures();
}

document.addEventListener("htmx:configRequest", ({ detail: request }) => {
  if (request.elt === list) {
    Object.assign(request.headers, REFRESH_HEADER, { [STATE]: listState });
  } else if (request.elt === detail) {
    request.path = selection.selected;
    if (isShown(request.path)) Object.assign(request.headers, REFRESH_HEADER, { [STATE]: card().dataset.state });
  } else if (request.elt.matches(".row")) {
    choose(request.elt.dataset.pane);
  } else if (request.elt.id === "decide") {
    request.parameters.then = selection.nextToDecide()?.dataset.mine ?? "";
    request.parameters.reading_ms = Math.round(performance.now() - readingSince);
  }
  Object.assign(request.headers, pageHeader());
});

function watchSignIn(xhr, unsent) {
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.HEADERS_RECEIVED || xhr.status !== 401) return;
    // If a decision is in flight, its own 401 redirects, with the message that it was not sent.
    if (unsent || !inFlight.decisions) {
      isSignedOut = true;
      goToSignIn(xhr.getResponseHeader("HX-Redirect"), unsent);
    }
    xhr.abort(); // Otherwise htmx would redirect too.
  });
}

function watchDecision(xhr, form) {
  inFlight.decisions += 1;
  byId("refusal")?.remove();
  htmx.trigger(detail, "htmx:abort");
  xhr.addEventListener("loadend", () => {
    if (isSignedOut) return;
    inFlight.decisions -= 1;
    if (xhr.status === 0) showFailure(`${headlineOf(form)}: ${texts.noAnswer}`);
    drawLoading();
    refresh();
  });
}

function watchRow(xhr) {
  const earlier = inFlight.row;
  inFlight.row = xhr;
  earlier?.abort();
  xhr.addEventListener("loadend", () => {
    if (inFlight.row !== xhr) return;
    inFlight.row = undefined;
    drawLoading(xhr.status === 200 ? undefined : texts.notLoaded);
    if (xhr.status !== 200 && !isLoading()) showHint(texts.notLoaded);
  });
}

document.addEventListener("htmx:beforeSend", (event) => {
  const { xhr, elt } = event.detail;
  watchSignIn(xhr, isPost(event) ? { form: elt, button: buttonOf(event) } : undefined);
  if (elt === list) refreshStarted();
  if (isPost(event)) watchDecision(xhr, elt);
  else if (elt.matches(".row")) watchRow(xhr);
  else return;
  drawLoading();
});

function onAccepted(form, before, answered) {
  forgetDrafts(form);
  if (form.id === "decide") selection.markDecided(before);
  clearFailures();
  if (before !== selection.selected || answered === before) return;
  choose(answered, { open: selection.isPaneInView() });
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, target, requestConfig } = event.detail;
  if (target === list) {
    listState = xhr.getResponseHeader(STATE) ?? listState;
    return;
  }
  const { elt } = requestConfig;
  const answered = xhr.getResponseHeader("Secondkey-Pane");
  const isAccepted = isPost(event) && xhr.status === 200;
  if (isAccepted) onAccepted(elt, xhr.getResponseHeader("Secondkey-Decided"), answered);
  // Rendering a snapshot again would clear what has been ticked, and a button that is replaced while pressed gets no click.
  const keepsCard = elt === detail && isShown(answered) && (!card().dataset.state || isPressing);
  // The pane shows what was chosen last, whichever response comes last.
  event.detail.shouldSwap = answered === selection.selected && !keepsCard;
  if (isPost(event) && !isAccepted && !(event.detail.shouldSwap && selection.isPaneInView())) {
    if (xhr.status === 503) renewOnce(elt);
    showFailure(`${headlineOf(elt)}: ${describeFailure(xhr.responseText, xhr.status, buttonOf(event))}`);
  }
  if (event.detail.shouldSwap) {
    event.detail.isError = false;
    remember(causeOf(event));
  } else if (isAccepted) {
    showDecisionNotice(new DOMParser().parseFromString(xhr.responseText, "text/html"));
  }
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === list) restoreChecked();
  if (target === detail) {
    if (restore()) {
      readingSince = performance.now();
      byId("announcement").textContent = byId("headline").textContent;
    }
    showDecisionNotice(detail);
    drawLoading();
    notePresence();
  }
  decorate();
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt } }) => {
  if (elt === detail && !isShown(selection.selected) && !inFlight.row && !xhr.getResponseHeader("Secondkey-Pane")) {
    drawLoading(texts.notLoaded);
  }
  if (elt !== list) return;
  refreshEnded(xhr.status === 200 || xhr.status === 204);
  if (xhr.status === 403) location.reload();
});

document.addEventListener("secondkey:busy", () => drawLoading());
document.addEventListener("secondkey:accepted", ({ detail: form }) => form.elements.comment && forgetDrafts(form));

document.addEventListener("click", (event) => {
  if (!event.target.matches("[data-back]")) return;
  event.preventDefault();
  selection.backToList();
});

addEventListener("popstate", () => {
  if (!selection.followHistory()) return;
  drawLoading();
  refresh();
});

// A new card's buttons ignore clicks for a moment. Show a hint, unless this is the second half of a double click.
detail.addEventListener("click", ({ target, clientX: x, clientY: y, detail: count }) => {
  const isUnder = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  const missed = [...detail.querySelectorAll(".fresh .buttons button")].some((it) => isUnder(it.getBoundingClientRect()));
  if (missed && count === 1 && !target.closest(".buttons")) showHint(texts.tooSoon);
});

detail.addEventListener("pointerdown", () => (isPressing = true));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => (isPressing = false));
for (const type of ["pointermove", "pointerdown"]) {
  list.addEventListener(type, () => (pointerBusyUntil = performance.now() + POINTER_REST_MS));
}
list.addEventListener("pointerleave", () => (pointerBusyUntil = 0));
document.addEventListener("visibilitychange", () => document.hidden || refresh());

document.addEventListener("DOMContentLoaded", () => {
  // Where the pane is in view, the first row opens by itself. Nothing that arrives later does.
  const first = selection.nextToDecide() ?? list.querySelector(".row");
  if (!selection.selected && first && selection.isPaneInView()) {
    choose(first.dataset.pane, { open: false });
    drawLoading();
    setTimeout(() => htmx.trigger(detail, "refresh"));
  }
  keepConnected(refresh, { wantsRoutine: !("noRoutine" in document.body.dataset) });
  setInterval(() => {
    refresh();
    localise();
    notePresence();
  }, REFRESH_INTERVAL_MS);
  restore();
  decorate();
  notePresence();
});
