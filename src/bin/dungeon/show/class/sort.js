// A click on a column's head sorts the students by it, and a second click turns the order round.
// The order is kept in the browser's history, so that it is still there after Back.
for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.students"))) {
  const heads = [...table.rows[0].cells];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

  /** @param {{column: number, sign: number}} order */
  const sort = ({ column, sign }) => {
    heads.forEach((other) => other.removeAttribute("aria-sort"));
    heads[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const key = (/** @type {HTMLTableRowElement} */ row) => row.cells[column].textContent ?? "";
    const rows = [...table.tBodies[0].rows];
    rows.sort((one, other) => sign * collator.compare(key(one), key(other)));
    table.tBodies[0].append(...rows);
  };

  heads.forEach((head, column) => {
    head.addEventListener("click", () => {
      const order = { column, sign: head.getAttribute("aria-sort") === "ascending" ? -1 : 1 };
      history.replaceState({ ...history.state, [table.id]: order }, "");
      sort(order);
    });
  });
  if (history.state?.[table.id]) sort(history.state[table.id]);
}
