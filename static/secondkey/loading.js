// While a card is being replaced, its controls are disabled.
import { byId, card, detail } from "./elements.js";
import { isBusy } from "./forms.js";
import { texts } from "./notices.js";
import { selected } from "./selection.js";

export const inFlight = { decisions: 0, row: undefined };

const isSending = () => inFlight.decisions > 0 || isBusy();
const isAnotherShown = () => card()?.dataset.pane !== selected;

export const isLoading = () => isSending() || isAnotherShown() || Boolean(inFlight.row);

export function drawLoading(failure) {
  const [isDisabled, overlay] = [isLoading(), byId("loading")];
  detail.ariaBusy = isDisabled ? "true" : null;
  overlay.hidden = !isDisabled;
  overlay.classList.toggle("another", isAnotherShown());
  overlay.lastElementChild.textContent = failure ?? (isSending() && !isAnotherShown() ? texts.sending : texts.loading);
  if (!card()) return;
  if (isDisabled && card().contains(document.activeElement)) document.activeElement.blur();
  card().inert = isDisabled;
  for (const button of card().querySelectorAll(isDisabled ? "button:enabled" : "button[data-loading]")) {
    button.disabled = button.toggleAttribute("data-loading", isDisabled);
  }
}
