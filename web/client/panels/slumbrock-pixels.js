// Square pixels on a canvas: sprites from rows of letters, and stones shaded by the moon.
import { el } from "../dom.js";
import { chance } from "./truffle-canvas.js";

const INKS = {
  k: "#1b1420", w: "#f6f0e0", l: "#c2c0c4", g: "#8f8d98", G: "#62606e", n: "#4a4862", N: "#302e44",
  r: "#d2452f", R: "#92291f", s: "#f0bf98", S: "#d48a70", b: "#8f6238", B: "#5e3d24", y: "#f6d060", Y: "#c4983a",
  e: "#6f9e48", E: "#41683a", o: "#a8ab7c", O: "#767a58", v: "#9a72c0", V: "#5c4088", a: "#e0802e", A: "#a8521e",
  c: "#cfeaf0", C: "#92b8cc", i: "#6cc8dc", t: "#2f8c94", p: "#b87c78", P: "#84505a",
};
const STONE = ["#fbf0d0", "#e6d3a6", "#c8ad7e", "#9c8062"];
const CREASE = "#54402f";
// Drawn this much larger and left to the browser to shrink, so that pixels stay even at any width.
const ZOOM = 4;

export class Pixels {
  constructor(width, height) {
    this.canvas = el("canvas", { width: width * ZOOM, height: height * ZOOM, "aria-hidden": "true" });
    this.pen = this.canvas.getContext("2d");
  }

  box(x, y, width, height, ink) {
    this.pen.fillStyle = INKS[ink] ?? ink;
    this.pen.fillRect(Math.round(x) * ZOOM, Math.round(y) * ZOOM, width * ZOOM, height * ZOOM);
  }

  dot(x, y, ink) {
    this.box(x, y, 1, 1, ink);
  }

  /** Stands the rows on (middle, foot). `flat` is one ink for all, as for a silhouette. */
  sprite(rows, middle, foot, { mirrored = false, flat = null, outline = "k" } = {}) {
    const width = rows[0].length;
    const [left, top] = [Math.round(middle - width / 2), foot - rows.length];
    const cells = rows
      .flatMap((row, y) => [...row].map((ink, x) => [left + (mirrored ? width - 1 - x : x), top + y, ink]))
      .filter(([, , ink]) => ink !== ".");
    for (const [x, y] of outline ? cells : []) {
      this.box(x - 1, y, 3, 1, outline);
      this.box(x, y - 1, 1, 3, outline);
    }
    for (const [x, y, ink] of cells) this.dot(x, y, flat ?? ink);
  }

  /** A rounded block, bedded like sandstone and lit from the upper right. */
  stone(middle, centre, across, down, { mossy = false } = {}) {
    const [cx, cy] = [Math.round(middle), Math.round(centre)];
    const holds = (x, y) => Math.abs(x / (across + 0.4)) ** 2.8 + Math.abs(y / (down + 0.4)) ** 2.8 <= 1;
    for (let y = -Math.ceil(down) - 1; y <= down + 2; y++) {
      for (let x = -Math.ceil(across) - 1; x <= across + 2; x++) {
        if (holds(x, y)) {
          const depth = !holds(x - 1, y + 1) ? 3 : !holds(x - 3, y + 2) ? 2 : !holds(x + 1, y - 2) ? 0 : 1;
          const isBed = depth === 1 && (y + 40) % 5 === 0 && chance(x >> 2, y + across) > 0.55;
          const isMoss = mossy && x < across / 2 && !holds(x, y - 1 - Math.floor(chance(x, down) * 3));
          this.dot(cx + x, cy + y, isMoss ? (holds(x, y - 1) ? "E" : "e") : STONE[isBed ? 2 : depth]);
        } else if (holds(x - 1, y) || holds(x + 1, y) || holds(x, y - 1) || holds(x, y + 1)) {
          this.dot(cx + x, cy + y, CREASE);
        }
      }
    }
  }
}
