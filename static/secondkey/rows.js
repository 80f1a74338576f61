// Inline rows: the cursor goes to the first empty field of a row that a person adds.
"use strict";

document.addEventListener("click", (event) => {
  const group = event.isTrusted && event.target.closest(".add-row a")?.closest(".rows");
  if (!group) return;
  const row = group.querySelector(".empty-form").previousElementSibling;
  [...row.querySelectorAll(".row-field :is(input, select)")].find((field) => !field.value)?.focus();
});
