// A click on a column's head sorts the students by it, and a second click turns the order round.
for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.students"))) {
  const heads = [...table.rows[0].cells];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  heads.forEach((head, column) => {
    head.addEventListener("click", () => {
      const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      heads.forEach((other) => other.removeAttribute("aria-sort"));
      head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const key = (/** @type {HTMLTableRowElement} */ row) => row.cells[column].textContent ?? "";
      const rows = [...table.tBodies[0].rows];
      rows.sort((one, other) => sign * collator.compare(key(one), key(other)));
      table.tBodies[0].append(...rows);
    });
  });
}
