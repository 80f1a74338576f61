// The simulator: offers an outline of the chosen tool's arguments, and asks for facts only where it has some.
"use strict";

const fields = document.getElementById("simulator").elements;
const outlines = () => fields.tool.selectedOptions[0].dataset;
let offered = outlines();

function showFacts() {
  fields.facts.closest(".field").hidden = !outlines().facts;
}

fields.tool.addEventListener("change", () => {
  const untouched = ["", offered.arguments].includes(fields.arguments.value);
  offered = outlines();
  if (untouched) fields.arguments.value = offered.arguments ?? "";
  fields.facts.value = offered.facts ?? "";
  showFacts();
});
showFacts();
