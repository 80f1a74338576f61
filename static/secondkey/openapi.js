// Importing OpenAPI: refuses a file that is too large before it is sent, and filters and ticks operations.
const byId = (id) => document.getElementById(id);

byId("document")?.addEventListener("change", ({ target }) => {
  target.setCustomValidity(target.files[0]?.size > target.dataset.maxBytes ? target.dataset.tooLarge : "");
  target.reportValidity();
});

const rows = [...document.querySelectorAll(".operation")].map((row) => ({ row, box: row.control, text: row.textContent.toLowerCase() }));
const tickable = () => rows.filter(({ row, box }) => !row.hidden && !box.disabled);

function showCounts() {
  const [ticked, offered] = [rows.filter(({ box }) => box.checked), tickable()];
  const hidden = ticked.filter(({ row }) => row.hidden).length;
  byId("shown").textContent = `${rows.filter(({ row }) => !row.hidden).length} of ${rows.length} shown`;
  byId("ticked").textContent = `${ticked.length} ticked${hidden ? `, of which the filter hides ${hidden}` : ""}`;
  byId("tick-shown").checked = offered.length > 0 && offered.every(({ box }) => box.checked);
}

if (rows.length) {
  byId("finder").hidden = false;
  byId("filter").addEventListener("input", ({ target }) => {
    const words = target.value.toLowerCase().split(/\s+/);
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    showCounts();
  });
  byId("filter").addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.preventDefault(); // It would send the form.
  });
  byId("tick-shown").addEventListener("change", ({ target }) => {
    for (const { box } of tickable()) box.checked = target.checked;
  });
  document.addEventListener("change", showCounts);
  showCounts();
}
