// What the workspace says of each press. The words are in templates/console/notices.html.
import { byId } from "./elements.js";

const HINT_MS = 6000;

export const words = byId("toasts").dataset;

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

// `page` is the answer to a decision, which holds its receipt.
export function showReceipt(page) {
  const said = page.querySelector("#decided");
  if (!said) return;
  const receipt = Object.assign(document.createElement("p"), { className: "notice fading" });
  receipt.append(said.content);
  receipt.addEventListener("animationend", () => receipt.remove());
  byId("receipt").replaceChildren(receipt);
}
