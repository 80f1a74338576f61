// Keeps what a reviewer typed across a refresh, a visit to another action, or signing in again.
import { byId, card, detail } from "./elements.js";

const FIELDS = "textarea[id], input[id]:not([type=hidden], [type=checkbox]), select[id]";
const TYPED_AT = { id: "as-of" };

const keyOf = (pane, field) => `draft ${pane} ${field.id}`;
export const edited = () => [...detail.querySelectorAll("[data-initial]")].filter((it) => it.value !== it.dataset.initial);

function showEdits() {
  if (!byId("editing")) return;
  byId("approve").textContent = edited().length ? "Approve as edited" : "Approve";
  for (const offer of detail.querySelectorAll(".list-offer")) offer.hidden = edited().length > 0;
  byId("editing").open ||= edited().length > 0;
}

export function forgetDrafts(form) {
  const { pane } = form.closest(".card").dataset;
  for (const key of Object.keys(sessionStorage).filter((it) => it.startsWith(`draft ${pane} `))) {
    // A note and a decision are separate forms. The fields of an edit lie outside their form.
    if (key.endsWith(" note") === (form.id === "noting-form")) sessionStorage.removeItem(key);
  }
}

export function fillInDrafts() {
  const { pane, oldest } = card().dataset;
  // Every flood of one agent and tool has the same address. A comment is not for one that began after it was typed.
  if (Number(oldest) > Number(sessionStorage.getItem(keyOf(pane, TYPED_AT)))) sessionStorage.removeItem(keyOf(pane, { id: "comment" }));
  for (const field of detail.querySelectorAll(FIELDS)) {
    const draft = sessionStorage.getItem(keyOf(pane, field));
    if (draft !== null) field[field.type === "radio" ? "checked" : "value"] = draft;
  }
  const unsent = sessionStorage.getItem(keyOf(pane, { id: "comment" }));
  if (unsent && byId("unsent")) {
    byId("unsent").hidden = false;
    byId("unsent").lastElementChild.textContent = unsent;
  }
  showEdits();
}

detail.addEventListener("input", ({ target }) => {
  if (!target.matches(FIELDS)) return;
  const { pane, asOf } = card().dataset;
  if (asOf) sessionStorage.setItem(keyOf(pane, TYPED_AT), asOf);
  if (target.type === "radio") for (const other of target.form[target.name]) sessionStorage.removeItem(keyOf(pane, other));
  sessionStorage.setItem(keyOf(pane, target), target.value);
  showEdits();
});

detail.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-undo]")) return;
  for (const field of edited()) {
    field.value = field.dataset.initial;
    sessionStorage.removeItem(keyOf(card().dataset.pane, field));
  }
  showEdits();
});
