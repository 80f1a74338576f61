// The simulator: offers a skeleton of the chosen tool's arguments, and asks for facts only where it has some.
"use strict";

const fields = document.getElementById("simulator").elements;
const skeletons = () => fields.tool.selectedOptions[0].dataset;
let offered = skeletons();

function showFacts() {
  fields.facts.closest(".field").hidden = !skeletons().facts;
}

fields.tool.addEventListener("change", () => {
  const untouched = ["", offered.arguments].includes(fields.arguments.value);
  offered = skeletons();
  if (untouched) fields.arguments.value = offered.arguments ?? "";
  fields.facts.value = offered.facts ?? "";
  showFacts();
});
showFacts();
