// A grid of characters over washes of colour, as an engraving lies over its tints.
import { svg } from "../dom.js";

// Wider than any leaf: the mount crops the sides, so the characters keep their size.
export const COLUMNS = 64;
export const ROWS = 16;
export const MIDDLE = COLUMNS / 2;
const WIDE = 6;
const TALL = 10;
export const VIEW = `0 0 ${COLUMNS * WIDE} ${ROWS * TALL}`;

/** The same number from 0 to 1 for the same arguments, so that a frame depends on nothing but its tick. */
export function chance(a, b = 0) {
  const spun = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return spun - Math.floor(spun);
}

export const wrap = (value, length) => ((Math.floor(value) % length) + length) % length;

export class Canvas {
  #cells = new Map();
  #washes = [];

  /** A space rubs out what is there. */
  put(x, y, glyph, ink) {
    if (x < 0 || x >= COLUMNS || y < 0 || y >= ROWS) return;
    if (glyph === " ") this.#cells.delete(y * COLUMNS + x);
    else this.#cells.set(y * COLUMNS + x, { x, y, glyph, ink });
  }

  /** Spaces inside a row hide what is behind; those around it do not. `ink` may depend on the glyph. */
  stamp(left, top, rows, ink) {
    rows.forEach((row, y) => {
      for (let x = row.search(/\S|$/); x < row.trimEnd().length; x++) {
        this.put(left + x, top + y, row[x], typeof ink === "function" ? ink(row[x], y) : ink);
      }
    });
  }

  blot(left, top, columns, rows, tint) {
    const [rx, ry] = [(columns * WIDE) / 2, (rows * TALL) / 2];
    this.#washes.push(svg("ellipse", { class: `wash-${tint}`, cx: left * WIDE + rx, cy: top * TALL + ry, rx, ry }));
  }

  /** Tints everything under a line, given as a row for each column. */
  flood(rowAt, tint) {
    const edge = Array.from({ length: COLUMNS + 2 }, (_, x) => `${(x - 0.5) * WIDE},${(rowAt(x - 1) * TALL).toFixed(1)}`);
    const points = `${edge.join(" ")} ${COLUMNS * WIDE},${ROWS * TALL} 0,${ROWS * TALL}`;
    this.#washes.push(svg("polygon", { class: `wash-${tint}`, points }));
  }

  /** One element to an ink, with every character placed, so the grid is true in any font. */
  shapes() {
    const inks = new Map();
    for (const cell of this.#cells.values()) (inks.get(cell.ink) ?? inks.set(cell.ink, []).get(cell.ink)).push(cell);
    const lettering = [...inks].map(([ink, cells]) => {
      const x = cells.map((cell) => cell.x * WIDE).join(" ");
      const y = cells.map((cell) => (cell.y + 0.8) * TALL).join(" ");
      return svg("text", { class: `ink-${ink}`, x, y }, cells.map((cell) => cell.glyph).join(""));
    });
    return [...this.#washes, ...lettering];
  }
}
