// What lies round the beds, from the sky forward. The colours of each season are in garden.css.
import { svg } from "../dom.js";
import { Pen, fan } from "./garden-pen.js";

export const WIDE = 360;
export const TALL = 280;
const WALL = 124;
const WICKET = { left: 262, wide: 26 };
const SHACKS = [[22, 108, 34, "falu"], [68, 101, 24, "boards"], [128, 112, 38, "boards"], [212, 108, 27, "falu"], [306, 103, 36, "boards"]];

function layer(name, seed, draw) {
  const pen = new Pen(seed);
  draw(pen);
  return svg("g", { class: name }, pen.shapes());
}

function sky(pen, { season }) {
  const sun = [{ spring: 150, summer: 180, autumn: 204, winter: 190 }[season], { summer: 24, spring: 36 }[season] ?? 52];
  for (const size of [40, 26]) pen.oval(`halo ring-${size}`, sun, size);
  pen.oval("sun", sun, 13);
  for (const [x, y, size] of [[104, 28, 1], [262, 24, 1.2], [228, 50, 0.6]]) {
    for (const side of fan(4)) pen.dome("cloud", [x + side * 17 * size, y], 12 * size, (13 - Math.abs(side) * 7) * size * pen.any(0.8, 1.2));
  }
}

function bluffs(pen) {
  pen.path("far", "M0 52Q50 46 96 62T190 80T280 58T360 46V150H0Z");
  // The brewery, on the rim.
  pen.shape("far works", [296, 58], [296, 40], [305, 34], [314, 40], [314, 43], [326, 43], [327, 18], [331, 18], [332, 43], [342, 43], [342, 56]);
  for (const x of [300, 307, 318, 335]) pen.box("pane dim", x, 45, 2.4, 4);
  for (let x = 2; x < WIDE; x += pen.any(7, 12)) {
    const y = 92 - ((x - 180) / 180) ** 2 * 26 + pen.any(-3, 3);
    if (pen.any(0, 1) > 0.72) pen.shape("pine", [x - 6, y + 8], [x - 2, y - 6], [x - 4, y - 6], [x, y - 19], [x + 4, y - 6], [x + 2, y - 6], [x + 6, y + 8]);
    else pen.oval(pen.any(0, 1) > 0.45 ? "woods" : "woods pale", [x, y], pen.any(7, 10), pen.any(7, 11));
  }
}

function hillside(pen) {
  pen.path("hill", "M0 74Q70 76 130 93T250 92T360 72V160H0Z");
  for (let n = 0; n < 60; n++) {
    const at = [pen.any(0, WIDE), pen.any(98, WALL)];
    pen.line("hatch", at, [at[0] + pen.any(4, 10), at[1]]);
  }
  for (const [x, y, wide, ink] of SHACKS) {
    const [tall, eaves] = [wide * 0.46, y - wide * 0.46];
    const chimney = [x + wide * 0.72, eaves - wide * 0.42];
    pen.path("smoke", `M${chimney[0] + 1.5} ${chimney[1] - 2}q-4 -5 1 -9t3 -10`);
    pen.box("bark", ...chimney, 3, wide * 0.3);
    pen.box(ink, x, eaves, wide, tall);
  }
}

function roofs(pen) {
  for (const [x, y, wide] of SHACKS) {
    const [tall, eaves] = [wide * 0.46, y - wide * 0.46];
    for (let plank = x + 3.4; plank < x + wide; plank += 3.4) pen.line("hatch", [plank, eaves], [plank, y]);
    pen.shape("roof", [x - 3, eaves + 1], [x + wide * 0.13, eaves - wide * 0.28], [x + wide * 0.87, eaves - wide * 0.28], [x + wide + 3, eaves + 1]);
    pen.box("pane", x + wide * 0.18, eaves + tall * 0.3, wide * 0.17, tall * 0.38);
    pen.box("bark", x + wide * 0.6, eaves + tall * 0.26, wide * 0.18, tall * 0.74);
  }
}

/** Moss creeps along the stones with each level. */
function wall(pen, { level, season }) {
  const { left, wide } = WICKET;
  pen.box("turf", 0, WALL + 16, WIDE, TALL);
  for (const [from, to] of [[-6, left], [left + wide, WIDE + 6]]) {
    pen.box("chinks", from, WALL + 2, to - from, 19);
    for (const course of [2, 1, 0]) {
      for (let x = from + 5 + (course % 2) * 4; x < to - 3; x += pen.any(10.5, 14)) {
        const at = [x, WALL + 3 + course * 7.2 + pen.any(-0.7, 0.7)];
        pen.oval(pen.any(0, 1) > 0.5 ? "stone" : "stone pale", at, pen.any(5.8, 7.2), pen.any(3.4, 4.2));
        const isMossy = pen.any(0, 14) < Math.min(level, 9);
        if (season === "winter" ? !course : isMossy) pen.dome(season === "winter" ? "snow" : "moss", [x, at[1] - 1.6], 5.6, 3.2);
      }
    }
  }
  for (const up of [4, 16]) pen.box("picket", left, WALL + up, wide, 2.2);
  for (const side of fan(6)) {
    const [x, top] = [left + wide / 2 + (side * wide) / 2, WALL - (Math.abs(side) === 1 ? 8 : 5 - Math.abs(side) * 4)];
    pen.shape("picket pale", [x - 1.6, WALL + 22], [x - 1.6, top + 2], [x, top], [x + 1.6, top + 2], [x + 1.6, WALL + 22]);
  }
}

function grass(pen, { season, vitality }) {
  for (let n = 0; n < (season === "winter" ? 24 : 110); n++) {
    const at = [pen.any(0, WIDE), pen.any(WALL + 24, TALL)];
    for (const side of fan(3)) pen.stalk("blade", at, side * 28, pen.any(2.5, 5.5), side * 20, 2);
    if (season === "autumn" && n % 2) pen.leaf(n % 3 ? "crown" : "crown pale", at, pen.any(50, 130), 5, 2.4);
    else if (season !== "winter" && season !== "autumn" && n < vitality / 2) pen.oval("daisy", [at[0], at[1] - 5], 1.2);
  }
  for (let n = 0; n < 9; n++) pen.oval("stone pale", [275 + n * 7.4 + (n % 2) * 4, 151 + n * (9 + n * 0.8)], 7 + n * 0.9, 2.2 + n * 0.45);
}

function tools(pen) {
  pen.shape("boards", [312, 143], [316, 112], [318, 112], [314, 143]);
  pen.shape("boards", [313.5, 110], [321, 111], [321, 113], [313.5, 112]);
  pen.shape("tin", [309, 141], [317.5, 142], [316.5, 151], [312, 154], [308, 150]);
  pen.path("bough", "M343 149q8 -1 6 5t-5 4");
  pen.shape("tin", [333, 157], [324, 148], [325.5, 146.5], [333, 153]);
  pen.shape("tin", [333, 147], [343, 147], [344, 160], [332, 160]);
}

/** A quiet garden has a cat asleep on its wall, and a lively one has birds. */
function company(pen, { vitality }) {
  if (vitality < 40) {
    pen.dome("cat", [104, WALL], 10, 9);
    pen.oval("cat pale", [95, WALL - 4], 4.6, 4);
    for (const side of [-1, 1]) pen.shape("cat pale", [95 + side * 4.2, WALL - 5.5], [95 + side * 3.6, WALL - 11], [95 + side * 0.6, WALL - 7.8]);
    pen.path("tail", `M113 ${WALL - 1}q5 3 1 11`);
    return pen.path("bough", `M92 ${WALL - 4}q1 1 2 0m2 0q1 1 2 0`);
  }
  pen.leaf("bark", [259, WALL - 11], -115, 8, 2);
  pen.oval("berry", [262, WALL - 11.5], 3.8, 3.2);
  pen.oval("bird", [265, WALL - 14.5], 2.2);
  pen.leaf("bird", [263, WALL - 13.5], -112, 8, 2.6);
  pen.leaf("bird", [266, WALL - 14.5], 90, 3.6, 1.2);
  for (let n = 0; n < (vitality - 55) / 10; n++) pen.path("bough", `M${pen.any(40, 150)} ${pen.any(22, 56)}q3 -3 5 1q2 -4 5 -1`);
}

function air(pen, { season, vitality }) {
  const count = season === "winter" ? 70 : season === "summer" ? (vitality - 40) / 12 : vitality / 6;
  for (let n = 0; n < count; n++) {
    const at = [pen.any(10, WIDE - 10), pen.any(season === "summer" ? 115 : 6, 230)];
    if (season === "winter") pen.oval("flake", at, pen.any(0.6, 1.4));
    else if (season === "summer") for (const wing of [-50, 50, -125, 125]) pen.leaf("wing", at, wing + n * 9 - 15, Math.abs(wing) < 90 ? 5 : 3.2, 3);
    else pen.leaf(season === "spring" ? "blossom" : "crown", at, pen.any(0, 360), season === "spring" ? 3 : 4.6, 2);
  }
}

const painted = (layers, garden) => layers.map((draw, n) => layer(`layer-${draw.name}`, n + 1, (pen) => draw(pen, garden)));

export const behind = (garden) => painted([sky, bluffs, hillside, roofs, wall, grass, tools, company], garden);
export const before = (garden) => painted([air], garden);
