// While a card is being replaced, its controls are dead and look it.
import { byId, card, detail } from "./elements.js";
import { isBusy } from "./forms.js";
import { words } from "./notices.js";
import { selected } from "./selection.js";

export const inFlight = { decisions: 0, row: undefined };

const isSending = () => inFlight.decisions > 0 || isBusy();
const isAnotherShown = () => card()?.dataset.pane !== selected;

export const isLoading = () => isSending() || isAnotherShown() || Boolean(inFlight.row);

export function drawLoading(failure) {
  const [isDead, cover] = [isLoading(), byId("loading")];
  detail.ariaBusy = isDead ? "true" : null;
  cover.hidden = !isDead;
  cover.classList.toggle("another", isAnotherShown());
  cover.lastElementChild.textContent = failure ?? (isSending() && !isAnotherShown() ? words.sending : words.loading);
  if (!card()) return;
  if (isDead && card().contains(document.activeElement)) document.activeElement.blur();
  card().inert = isDead;
  for (const button of card().querySelectorAll(isDead ? "button:enabled" : "button[data-dead]")) {
    button.disabled = button.toggleAttribute("data-dead", isDead);
  }
}
