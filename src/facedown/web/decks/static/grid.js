// The rows of the editor. It knows cells, and nothing of what makes a card right: the server says that.
const cellsOf = (row) => [...row.querySelectorAll("[data-cell]")];
const noteOf = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });

// A phone cannot lay out thousands of fields, so the rest wait as plain values until they are asked for.
const ROWS_AT_ONCE = 100;

export class Grid {
  constructor(element, pattern, moreButton) {
    Object.assign(this, { element, pattern, moreButton, resources: [], waiting: [], was: new Map() });
    moreButton.addEventListener("click", () => {
      const first = this.rows.length;
      this.reveal(ROWS_AT_ONCE);
      cellsOf(this.rows[first])[0].focus();
    });
    element.addEventListener("change", ({ target }) => this.tint(target.closest("li")));
    element.addEventListener("focusin", ({ target }) => target.inputMode === "numeric" && target.select());
    element.addEventListener("keydown", (event) => this.moveOnEnter(event));
  }

  get rows() {
    return [...this.element.children];
  }

  // A row that nobody has typed in is sent empty, so that the others keep their numbers.
  read() {
    const value = (cell) => (cell.selectedOptions?.[0].dataset.tint ? cell.selectedIndex : cell.value);
    const typed = (cell) => !cell.options && cell.value.trim() !== cell.defaultValue;
    const shown = this.rows.map(cellsOf).map((cells) => (cells.some(typed) ? cells.map(value) : []));
    const named = (each) => (typeof each === "number" ? this.resources[each] : each);
    return [...shown, ...this.waiting].map((values) => values.map(named));
  }

  // Each name that has been changed, with what it was: a card's picture and words go by its name.
  renamed() {
    const shown = this.rows.map((row) => [cellsOf(row)[0].value.trim(), row.dataset.was]);
    const waiting = this.waiting.map(([name]) => [name, this.was.get(name)]);
    return Object.fromEntries([...shown, ...waiting].filter(([name, was]) => name && was && name !== was));
  }

  fill(resources, rows, renamed) {
    this.was = new Map(Object.entries(renamed));
    this.element.replaceChildren();
    this.rename(resources);
    // Kinds wait by their place, since their names may change meanwhile. An unknown one stays a word.
    const isKind = cellsOf(this.pattern.content).map((cell) => Boolean(cell.options));
    const placed = (value, column) => (isKind[column] && resources.includes(value) ? resources.indexOf(value) : value);
    this.waiting = rows.length ? rows.map((values) => values.map(placed)) : [[]];
    this.reveal(ROWS_AT_ONCE);
  }

  reveal(count) {
    for (const values of this.waiting.splice(0, count)) this.add(values);
    this.moreButton.hidden = this.waiting.length === 0;
    this.moreButton.textContent = `Show more (${this.waiting.length.toLocaleString("en")} left)`;
  }

  add(values = []) {
    const row = this.pattern.content.firstElementChild.cloneNode(true);
    row.dataset.was = this.was.get(values[0]) ?? values[0] ?? "";
    cellsOf(row).forEach((cell, column) => {
      if (column >= values.length) return;
      const value = values[column];
      if (!cell.options) cell.value = value;
      else if (typeof value === "number") cell.selectedIndex = value;
      else cell.add(new Option(value, value, false, true));
    });
    this.tint(row);
    this.element.append(row);
    return row;
  }

  // Cards are usually typed in by kind, so a new one starts as the kind of the last.
  addNext() {
    const last = this.rows.at(-1)?.querySelector("select");
    const row = this.add();
    if (last?.selectedOptions[0].dataset.tint) row.querySelector("select").selectedIndex = last.selectedIndex;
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

  // A sheet may rename a column, and a renamed resource gets another icon. The server draws those.
  dress(labels, icons) {
    const look = JSON.stringify([labels, icons]);
    if (!icons.length || look === this.look) return;
    this.look = look;
    for (const root of [this.pattern.content, document]) {
      for (const label of root.querySelectorAll("[data-label]")) label.textContent = labels[label.dataset.label];
      for (const token of root.querySelectorAll("[data-token]")) token.innerHTML = icons[token.dataset.token];
    }
  }

  tint(row) {
    const kind = row.querySelector("select");
    if (kind) row.className = kind.selectedOptions[0].dataset.tint ?? "";
  }

  mark(problems, leftOut) {
    if (problems.length) this.reveal(problems[0].row + 1 - this.rows.length);
    const rows = this.rows;
    for (const cell of this.element.querySelectorAll("[aria-invalid]")) {
      cell.removeAttribute("aria-invalid");
      cell.removeAttribute("aria-describedby");
    }
    for (const note of this.element.querySelectorAll(".grid-problem, .grid-left-out")) note.remove();
    for (const row of leftOut) rows[row]?.append(noteOf("grid-left-out", "With 0 copies, this card is left out of the saved deck."));
    for (const { row, column, reason } of problems) {
      if (!rows[row]) continue;
      const note = noteOf("grid-problem", `${reason}.`);
      note.id = `problem-${row}-${column}`;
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
