// Gathers strokes into one path for each ink, so that a hundred plants are a few hundred elements.
import { svg } from "../dom.js";
import { chance } from "./truffle-canvas.js";

const xy = (...numbers) => numbers.map((number) => number.toFixed(1)).join(" ");

/** Angles are in degrees, clockwise from straight up. */
export function toward([x, y], angle, length) {
  const turn = (angle * Math.PI) / 180;
  return [x + Math.sin(turn) * length, y - Math.cos(turn) * length];
}

/** `count` values spread evenly from -1 to 1. */
export const fan = (count) => Array.from({ length: count }, (_, n) => (count > 1 ? (2 * n) / (count - 1) - 1 : 0));

export class Pen {
  #inks = new Map();
  #seed;
  #throws = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** The same run of numbers for the same seed, so that a plant keeps its shape. */
  any(least, most) {
    return least + (most - least) * chance(this.#seed, ++this.#throws);
  }

  /** Inks lie over one another in the order in which they were first used. */
  path(ink, outline) {
    this.#inks.set(ink, (this.#inks.get(ink) ?? "") + outline);
  }

  line(ink, ...points) {
    this.path(ink, `M${xy(...points.flat())}`);
  }

  shape(ink, ...points) {
    this.path(ink, `M${xy(...points.flat())}Z`);
  }

  box(ink, x, y, wide, tall) {
    this.shape(ink, [x, y], [x + wide, y], [x + wide, y + tall], [x, y + tall]);
  }

  oval(ink, [x, y], across, down = across) {
    const half = (way) => `a${xy(across, down)} 0 1 1 ${xy(2 * way * across, 0)}`;
    this.path(ink, `M${xy(x - across, y)}${half(1)}${half(-1)}Z`);
  }

  dome(ink, [x, y], across, up) {
    this.path(ink, `M${xy(x - across, y)}a${xy(across, up)} 0 0 1 ${xy(2 * across, 0)}q${xy(-across, up / 4, -2 * across, 0)}Z`);
  }

  leaf(ink, foot, angle, length, width) {
    const side = (way) => toward(toward(foot, angle, length * 0.45), angle + way * 90, width);
    this.path(ink, `M${xy(...foot)}Q${xy(...side(-1), ...toward(foot, angle, length))}Q${xy(...side(1), ...foot)}Z`);
  }

  /** A stalk that turns by `bend`, mostly near its tip. Gives each joint with its heading. */
  stalk(ink, foot, angle, length, bend, joints = 6) {
    let at = foot;
    const passed = Array.from({ length: joints }, (_, n) => {
      const heading = angle + bend * ((n + 1) / joints) ** 2;
      at = toward(at, heading, length / joints);
      return { at, heading };
    });
    this.line(ink, foot, ...passed.map((joint) => joint.at));
    return passed;
  }

  /** A flower that hangs from `top`, with a scalloped mouth. */
  bell(ink, [x, y], size) {
    const by = (...numbers) => xy(...numbers.map((number) => number * size));
    const mouth = `l${by(0.4, -0.12, 0.22, 0.2, 0.22, -0.2, 0.4, 0.12)}`;
    this.path(ink, `M${xy(x, y)}c${by(-0.6, 0.05, -0.3, 0.75, -0.62, 1.1)}${mouth}c${by(-0.32, -0.35, -0.02, -1.05, -0.62, -1.1)}Z`);
  }

  shapes() {
    return [...this.#inks].map(([ink, d]) => svg("path", { class: ink, d }));
  }
}
