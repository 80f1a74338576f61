// The notices that report the result of each press. Their texts are in templates/console/notices.html.
import { byId } from "./elements.js";

const HINT_MS = 6000;

export const texts = byId("toasts").dataset;

let hintTimer;

function show(id, text) {
  byId(id).textContent = text;
  byId(id).hidden = !text;
}

// It stays until another action is chosen or a decision succeeds.
export const showFailure = (text) => show("toast", text);

// Why a key or a click did nothing.
export function showHint(text) {
  show("hint", text);
  clearTimeout(hintTimer);
  hintTimer = setTimeout(show, HINT_MS, "hint", "");
}

// `page` is the response to a decision, which holds its notice.
export function showDecisionNotice(page) {
  const template = page.querySelector("#decided");
  if (!template) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice fading" });
  notice.append(template.content);
  notice.addEventListener("animationend", () => notice.remove());
  byId("decision-notice").replaceChildren(notice);
}
