// The six species, each rooted at 0, 0 and about 40 wide. Stage 0 is a seedling, and 3 is in bloom.
import { fan, toward } from "./garden-pen.js";

const ROOT = [0, 0];

function moss(pen, stage, season) {
  const size = [5, 7, 9, 10][stage];
  const cushions = [[0], [-0.6, 0.5], [-1, 0.9, 0], [-1.2, 1.2, -0.45, 0.5]][stage];
  cushions.forEach((side, n) => {
    const [x, y] = [side * size, n - 2];
    const tall = size * pen.any(0.8, 1.15);
    const ink = n < cushions.length / 2 - 0.5 ? "evergreen" : "moss";
    pen.dome(ink, [x, y], size, tall);
    for (const turn of fan(7)) pen.line("nap", ...[0.55, 0.72].map((out) => toward([x, y], turn * 70 + pen.any(-9, 9), tall * out)));
    if (season === "winter") pen.dome("snow", [x, y - tall * 0.72], size * 0.66, tall * 0.4);
    for (const turn of fan([0, 0, 2, 3][stage])) {
      const tip = pen.stalk("bristle", [x + turn * 4, y - tall * 0.8], turn * 14, stage * pen.any(2.4, 3.8), 30, 3).at(-1);
      pen.leaf(stage === 3 ? "capsule" : "fresh", tip.at, tip.heading + 30, 3.6, 2);
    }
  });
}

function fern(pen, stage, season) {
  for (const side of fan([0, 2, 5, 7][stage])) {
    const length = [0, 20, 29, 36][stage] * pen.any(0.88, 1.08);
    const joints = pen.stalk("stem", [side * 2, 0], side * (stage === 1 ? 22 : 42), length, side * 62 + pen.any(-14, 14), 10);
    joints.slice(1).forEach(({ at, heading }, n) => {
      const reach = (length / 5.2) * Math.sin(((n + 2.2) / 12) * Math.PI);
      for (const way of [-68, 68]) pen.leaf(Math.abs(side) % 0.6 > 0.2 ? "frond" : "frond pale", at, heading + way, reach, 1.9);
    });
    if (season === "winter") pen.dome("snow", toward(joints[7].at, 0, 2), 3.6, 2.2);
  }
  for (const side of fan([2, 1, 1, season === "spring" ? 2 : 0][stage])) {
    const { at } = pen.stalk("crozier", [side * 2, 0], side * 10, 12 + stage * 3 + side * 2, 20).at(-1);
    pen.oval("crozier", [at[0] + 2.2, at[1]], 2.2);
    pen.oval("fresh", [at[0] + 2.2, at[1]], 0.9);
  }
}

function twinflower(pen, stage, season) {
  for (const side of [-1, 1]) {
    for (const { at } of pen.stalk("bristle", ROOT, side * 72, [5, 13, 17, 19][stage], side * 30, [1, 3, 4, 5][stage])) {
      pen.oval("evergreen", [at[0], at[1] - 2], 2.6, 2.2);
      pen.oval("moss", [at[0] - side, at[1] + 1.5], 2.6, 2);
    }
  }
  for (const side of fan([0, 1, 2, 3][stage])) {
    const fork = pen.stalk("stem", [side * 10, -2], side * 8, (6 + stage * 5) * pen.any(0.8, 1.2), 4).at(-1).at;
    for (const way of [-1, 1]) {
      const { at } = pen.stalk("stem", fork, way * 20, stage > 1 ? 7 : 3, way * 110, 4).at(-1);
      if (stage === 3) pen.bell("pink", at, 5.2);
      else if (stage === 2) pen.leaf("pink", at, 180, 4.4, 2.6);
    }
    if (season === "winter") pen.dome("snow", [side * 11, -3.5], 4, 2.4);
  }
}

function lingonberry(pen, stage, season) {
  const sprigs = fan([1, 3, 5, 6][stage]).map((side) => {
    const length = [10, 15, 21, 25][stage] * pen.any(0.8, 1.1);
    return pen.stalk("bristle", [side * 4, 0], side * 44, length, -side * 14, stage + 2);
  });
  sprigs.flat().forEach(({ at, heading }, n) => {
    for (const way of [-55, 50]) pen.leaf(n % 3 ? "evergreen" : "moss", at, heading + way + pen.any(-12, 12), 6.4, 3.8);
  });
  for (const sprig of stage > 1 ? sprigs : []) {
    const [x, y] = sprig.at(-2).at;
    if (season === "winter") pen.dome("snow", toward(sprig.at(-1).at, 0, 2), 4, 2.6);
    for (const [across, down] of [[-1.8, 0], [1.8, 0.6], [0, 3]]) {
      if (stage === 2) pen.oval("blossom", [x + across * 0.7, y + down * 0.7], 1.2);
      else if (season === "spring") pen.bell("blossom", [x + across, y + down - 2], 3.4);
      else pen.oval("berry", [x + across, y + down], 2);
    }
  }
}

function harebell(pen, stage, season) {
  for (const side of fan([0, 3, 4, 5][stage])) {
    const way = Math.sign(side) || 1;
    const length = [0, 20, 32, 41][stage] * pen.any(0.75, 1.05);
    const joints = pen.stalk("stem", [side * 3, 0], side * 17, length, way * 16);
    joints.slice(0, 4).forEach(({ at, heading }, n) => pen.leaf("foliage", at, heading + (n % 2 ? 32 : -32), 8, 1.3));
    if (stage < 2) continue;
    const { at } = pen.stalk("stem", joints.at(-1).at, joints.at(-1).heading, 6, way * 130, 4).at(-1);
    if (stage === 3) pen.bell("blue", at, 7);
    else pen.leaf("blue", at, 180 - way * 20, 5.5, 2.6);
    if (season === "winter") pen.dome("snow", toward(at, 0, 0.4), 2.8, 2);
  }
  for (const side of fan(stage ? 4 : 3)) pen.oval("foliage", pen.stalk("stem", ROOT, side * 62, 6, 0, 1)[0].at, 2.7, 2.3);
}

function mapleLeaf(pen, ink, at, angle, size) {
  for (const lobe of fan(5)) pen.leaf(ink, at, angle + lobe * 85, size * (1 - Math.abs(lobe) * 0.38), size * 0.36);
}

function maple(pen, stage, season) {
  const tall = [11, 24, 40, 54][stage];
  const girth = 0.6 + stage * 0.6;
  const tips = [[0, -tall]];
  pen.shape("bark", [-girth, 0], [-girth * 0.5, -tall / 2], [0, -tall], [girth * 0.6, -tall / 2], [girth, 0]);
  for (let n = 0; n < stage * 2; n++) {
    const [way, up] = [n % 2 ? 1 : -1, 0.42 + (0.45 * n) / (stage * 2)];
    const bough = pen.stalk("bough", [0, -tall * up], way * pen.any(48, 66), tall * (0.66 - up * 0.42), -way * 34, 4);
    tips.push(...bough.slice(stage > 1 ? 1 : 3).map((joint) => joint.at));
  }
  for (const tip of tips) {
    if (season === "winter") {
      pen.leaf("capsule", pen.stalk("bristle", tip, pen.any(-40, 40), 5, 0, 1)[0].at, 0, 2.6, 1.5);
      if (pen.any(0, 1) > 0.4) pen.dome("snow", tip, 2.8, 1.8);
      continue;
    }
    if (stage > 1) pen.oval("crown deep", tip, stage * pen.any(1.9, 2.6));
    for (const side of fan(stage === 2 ? 2 : stage === 1 ? 1 : 2)) {
      const angle = side * 55 + pen.any(-35, 35) + tip[0] * 2;
      mapleLeaf(pen, pen.any(0, 1) > 0.5 ? "crown" : "crown pale", toward(tip, angle, stage * 1.3), angle, 6.2);
    }
  }
}

/** `tall` is the height when grown: the tallest are set at the back. */
export const SPECIES = {
  moss: { draw: moss, tall: 20 },
  twinflower: { draw: twinflower, tall: 27 },
  lingonberry: { draw: lingonberry, tall: 29 },
  fern: { draw: fern, tall: 35 },
  harebell: { draw: harebell, tall: 42 },
  maple: { draw: maple, tall: 64 },
};
