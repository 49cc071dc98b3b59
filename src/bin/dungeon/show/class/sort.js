// A click on a column's head sorts the students by it, and a second click turns the order round.
// Ties keep the order of earlier clicks, so all the clicks are stored, and made again after Back.

/** @typedef {{column: number, sign: number}} Order */

for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll("table.students"))) {
  const heads = [...table.rows[0].cells];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const storageKey = `${location.pathname} ${table.id}`;
  /** @type {Order[]} */
  const clicks = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");

  /** @param {Order} order */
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
      sort(order);
      clicks.push(order);
      sessionStorage.setItem(storageKey, JSON.stringify(clicks));
    });
  });
  // A later marking may have fewer columns.
  clicks.filter(({ column }) => column < heads.length).forEach(sort);
}
