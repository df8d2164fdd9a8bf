// The dunes, and Truffle among them, lifted out of the basket in its portrait.
import { chance, COLUMNS, MIDDLE, ROWS, wrap } from "./truffle-canvas.js";

const RIM = /\(=+\)/;
const SLOPE = "`'-._"; // where a line crosses its cell, from top to bottom
const PALM = ["_\\ /_", "/`|'\\", "  |"];

const far = (x) => 9.5 + 0.9 * Math.sin(x / 4.6 + 1) + 0.4 * Math.sin(x / 9);
const near = (x) => 12.5 + 0.8 * Math.sin(x / 6.5 + 2.2);

/** Its rows without the basket or the margin, and where its body lies within them. */
export function figureOf(portrait) {
  const rim = portrait.findIndex((row) => RIM.test(row));
  const rows = rim < 0 ? portrait : portrait.slice(0, rim);
  const crown = Math.max(0, rows.findIndex((row) => row.includes("~")));
  const body = rows.slice(crown + 1).map((row) => [row.search(/[(/\\]/), row.search(/[)/\\][^)/\\]*$/)]);
  const from = Math.min(...body.map(([first]) => first));
  const width = Math.max(...body.map(([, last]) => last)) - from + 1;
  const left = MIDDLE - Math.floor(width / 2);
  return { rows, crown, width, left, margin: from, top: ROWS - 1 - rows.length };
}

export function drawGround(canvas, { mood }, figure) {
  dune(canvas, far, "far", 0.1);
  if (mood !== "burrowed") canvas.stamp(MIDDLE + 11, Math.floor(far(MIDDLE + 13)) - 2, PALM, "leaf");
  const peak = figure.top + figure.crown - 1.3;
  const heaped = (x) => near(x) + (peak - near(x)) * Math.exp(-(((x - MIDDLE) / (figure.width * 0.5 + 8)) ** 4));
  if (mood === "burrowed") dune(canvas, heaped, "near", 0.6);
  else dune(canvas, near, "near", 0.2);
}

export function drawTruffle(canvas, { mood, thinking }, { rows, crown, width, left, margin, top }, tick) {
  if (mood === "burrowed") canvas.blot(left - 1.3, top + crown - 0.1, width + 2.6, rows.length - crown + 0.9, "den");
  canvas.blot(left, top + crown + 0.2, width, rows.length - crown + 0.3, "truffle");
  const ink = (glyph, y) => {
    if (y < crown) return glyph === "@" ? "bloom" : "leaf";
    return { "*": "freckle", "<": "bloom", 3: "bloom", z: "dream", Z: "dream", ":": "near" }[glyph] ?? "truffle";
  };
  const posed = rows.map((row) => pose(row, tick));
  const shoot = mood === "burrowed" ? 1 : 0; // what grows on top still reaches the air
  canvas.stamp(left - margin, top - shoot, posed.slice(0, crown), ink);
  canvas.stamp(left - margin, top + crown, posed.slice(crown), (glyph) => ink(glyph, crown));
  if (thinking) think(canvas, left, top + (mood === "burrowed" ? -1 : crown), tick);
}

function dune(canvas, rowAt, ink, grain) {
  canvas.flood(rowAt, ink);
  for (let x = 0; x < COLUMNS; x++) {
    const ridge = Math.floor(rowAt(x));
    canvas.put(x, ridge, SLOPE[Math.floor((rowAt(x) - ridge) * SLOPE.length)], ink);
    for (let y = ridge + 1; y < ROWS; y++) {
      canvas.put(x, y, chance(x, y) < grain ? ".:.~"[wrap(chance(y, x) * 4, 4)] : " ", ink);
    }
  }
}

/** It blinks, glances at the birds, and breathes in its sleep. */
function pose(row, tick) {
  const eyes = { 14: " -   - ", 30: "o   o  ", 31: "o   o  ", 32: "o   o  ", 35: " -   - " }[tick % 40];
  const stirred = wrap(tick / 4, 2) ? row.replace("zZ", "Zz").replace("<3", " <3") : row;
  return eyes ? stirred.replace(" o   o ", eyes) : stirred;
}

function think(canvas, left, top, tick) {
  const dots = ".".repeat(3 - wrap(-tick / 2, 3)).padEnd(3);
  canvas.blot(left - 6.2, top - 2.3, 5.4, 1.7, "cloud");
  canvas.stamp(left - 6, top - 2, [`(${dots})`, "     o"], "dream");
}
