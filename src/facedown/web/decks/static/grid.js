// The rows of the editor. It knows cells, and nothing of what makes a card right: the server says that.
const cellsOf = (row) => [...row.querySelectorAll("[data-cell]")];

export class Grid {
  constructor(element, pattern) {
    this.element = element;
    this.pattern = pattern;
    this.resources = [];
    element.addEventListener("change", ({ target }) => this.tint(target.closest("li")));
    element.addEventListener("focusin", ({ target }) => target.inputMode === "numeric" && target.select());
    element.addEventListener("keydown", (event) => this.moveOnEnter(event));
  }

  get rows() {
    return [...this.element.children];
  }

  // A row that nobody has typed in is sent empty, so that the others keep their numbers.
  read() {
    const value = (cell) => (cell.options ? this.resources[cell.selectedIndex] : cell.value);
    const typed = (cell) => !cell.options && cell.value.trim() !== cell.defaultValue;
    return this.rows.map(cellsOf).map((cells) => (cells.some(typed) ? cells.map(value) : []));
  }

  fill(resources, rows) {
    this.element.replaceChildren();
    this.rename(resources);
    for (const values of rows.length ? rows : [[]]) this.add(values);
  }

  add(values = []) {
    const row = this.pattern.content.firstElementChild.cloneNode(true);
    cellsOf(row).forEach((cell, column) => {
      if (column >= values.length) return;
      if (cell.options) cell.selectedIndex = Math.max(0, this.resources.indexOf(values[column]));
      else cell.value = values[column];
    });
    this.tint(row);
    this.element.append(row);
    return row;
  }

  // Cards are usually typed in by kind, so a new one starts as the kind of the last.
  addNext() {
    const last = this.rows.at(-1)?.querySelector("select");
    const row = this.add();
    if (last) row.querySelector("select").selectedIndex = last.selectedIndex;
    this.tint(row);
    cellsOf(row)[0].focus();
  }

  rename(resources) {
    this.resources = resources;
    for (const root of [this.pattern.content, document]) {
      for (const label of root.querySelectorAll("[data-resource-name]")) {
        label.textContent = resources[label.dataset.resourceName];
      }
    }
  }

  tint(row) {
    const kind = row.querySelector("select");
    if (kind) row.className = kind.selectedOptions[0].dataset.tint;
  }

  mark(problems) {
    const rows = this.rows;
    for (const cell of this.element.querySelectorAll("[aria-invalid]")) {
      cell.removeAttribute("aria-invalid");
      cell.removeAttribute("aria-describedby");
    }
    for (const note of this.element.querySelectorAll(".grid-problem")) note.remove();
    for (const { row, column, reason } of problems) {
      if (!rows[row]) continue;
      const note = document.createElement("p");
      Object.assign(note, { id: `problem-${row}-${column}`, className: "grid-problem", textContent: `${reason}.` });
      rows[row].append(note);
      const cell = cellsOf(rows[row])[column];
      cell.setAttribute("aria-invalid", "true");
      cell.setAttribute("aria-describedby", note.id);
    }
  }

  // As in a spreadsheet: down a column, and at the bottom to a new card.
  moveOnEnter(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    const row = event.target.closest("li");
    const next = event.shiftKey ? row.previousElementSibling : row.nextElementSibling;
    if (next) cellsOf(next)[cellsOf(row).indexOf(event.target)].focus();
    else if (!event.shiftKey) this.addNext();
  }
}
