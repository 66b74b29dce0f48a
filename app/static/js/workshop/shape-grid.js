// A grid on which a tile is drawn by mouse, finger or keys. It keeps a free row and column beyond the drawing.
import { $, $$, clamp } from "../lib/dom.js";
import { latinKey } from "../lib/keyboard.js";

const [FEWEST_COLUMNS, FEWEST_ROWS, LONGEST_SIDE] = [5, 3, 16];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const placeOf = (cell) => cell.dataset.at.split(",").map(Number);

class ShapeGrid extends HTMLElement {
  // The cells of the tile, each as "x,y".
  #filled = new Set();
  #cursor = [0, 0];
  // Whether the stroke that is being drawn fills or clears. It is null between strokes.
  #stroke = null;

  connectedCallback() {
    if (this.field) return;
    this.field = $("input", this);
    this.cells = $(".shape-cells", this);
    this.field.addEventListener("change", () => this.#read());
    this.cells.addEventListener("keydown", (event) => this.#onKey(event));
    // Chromium takes a quick stroke for a flick even where nothing scrolls, and spends the next tap on stopping it.
    this.cells.addEventListener("touchmove", (event) => this.#stroke === null || event.preventDefault());
    this.cells.addEventListener("pointerdown", (event) => this.#beginStroke(event));
    this.cells.addEventListener("pointermove", (event) => this.#continueStroke(event));
    // A screen reader sends a click without a pointer.
    this.cells.addEventListener("click", ({ target, detail }) => {
      if (!detail && this.#isEditable(target)) this.#paint(placeOf(target), !this.#filled.has(target.dataset.at));
    });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => this.#endStroke());
    this.#read();
  }

  #isEditable(cell) {
    return cell?.dataset.at && this.contains(cell) && !this.field.matches(":disabled");
  }

  #read() {
    const rows = this.field.value.split("/").slice(0, LONGEST_SIDE);
    const inRow = (row, y) => [...row.slice(0, LONGEST_SIDE)].flatMap((mark, x) => (mark === "#" ? `${x},${y}` : []));
    this.#filled = new Set(rows.flatMap(inRow));
    this.#cursor = [0, 0];
    this.cells.replaceChildren();
    this.#draw();
  }

  #coordinates(axis) {
    return [...this.#filled].map((at) => Number(at.split(",")[axis]));
  }

  #drawing() {
    const [xs, ys] = [0, 1].map((axis) => {
      const all = this.#coordinates(axis);
      const first = Math.min(...all);
      return Array.from({ length: all.length && Math.max(...all) - first + 1 }, (_, step) => first + step);
    });
    return ys.map((y) => xs.map((x) => (this.#filled.has(`${x},${y}`) ? "#" : ".")).join("")).join("/");
  }

  /** Cells are only ever added, and not during a stroke, so that none moves away under a finger or loses the focus. */
  #draw() {
    const [columns, rows] = [FEWEST_COLUMNS, FEWEST_ROWS].map((fewest, axis) =>
      clamp(Math.max(this.#cursor[axis] + 1, ...this.#coordinates(axis).map((at) => at + 2)), fewest, LONGEST_SIDE),
    );
    if (this.#stroke === null) this.#grow(Math.max(columns, this.cells.firstChild?.children.length ?? 0), rows);
    for (const cell of $$("span", this.cells)) {
      cell.setAttribute("aria-checked", this.#filled.has(cell.dataset.at));
      cell.tabIndex = cell.dataset.at === `${this.#cursor}` ? 0 : -1;
    }
  }

  #grow(columns, rows) {
    while (this.cells.children.length < rows) this.cells.append(document.createElement("div"));
    for (const [y, row] of [...this.cells.children].entries()) {
      for (let x = row.children.length; x < columns; x++) {
        const cell = row.appendChild(document.createElement("span"));
        cell.dataset.at = `${x},${y}`;
        cell.setAttribute("role", "checkbox");
        cell.setAttribute("aria-label", this.dataset.cell.replace("{x}", x + 1).replace("{y}", y + 1));
        cell.setAttribute("aria-disabled", this.field.matches(":disabled"));
      }
    }
  }

  #paint(place, isFilled) {
    if (this.#filled.has(`${place}`) === isFilled) return;
    this.#filled[isFilled ? "add" : "delete"](`${place}`);
    this.field.value = this.#drawing();
    this.#draw();
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #moveTo(place) {
    this.#cursor = place.map((at) => clamp(at, 0, LONGEST_SIDE - 1));
    this.#draw();
    $('[tabindex="0"]', this.cells).focus();
  }

  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#isEditable(event.target)) return;
    const [x, y] = placeOf(event.target);
    const key = latinKey(event);
    if (key in ARROWS) this.#moveTo([x + ARROWS[key][0], y + ARROWS[key][1]]);
    else if (key === " ") this.#paint([x, y], !this.#filled.has(`${x},${y}`));
    else if (key === "/") this.#moveTo([0, y + 1]);
    else if (key === "Backspace") {
      this.#moveTo([x - 1, y]);
      this.#paint(this.#cursor, false);
    } else if (["x", "X", "#", "."].includes(key)) {
      this.#paint([x, y], key !== ".");
      this.#moveTo([x + 1, y]);
    } else return;
    event.preventDefault();
  }

  #beginStroke({ target, button }) {
    if (button || !this.#isEditable(target)) return;
    this.#stroke = !this.#filled.has(target.dataset.at);
    this.#cursor = placeOf(target);
    this.#paint(this.#cursor, this.#stroke);
  }

  #continueStroke({ clientX, clientY }) {
    if (this.#stroke === null) return;
    const cell = document.elementFromPoint(clientX, clientY);
    if (this.#isEditable(cell)) this.#paint(placeOf(cell), this.#stroke);
  }

  #endStroke() {
    if (this.#stroke === null) return;
    this.#stroke = null;
    this.#draw();
  }
}

customElements.define("shape-grid", ShapeGrid);
