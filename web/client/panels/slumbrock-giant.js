// The giant, built of stones. `beat` runs at his Speed; Power thickens his arms and lifts them higher.
const CEDAR = ["..e..", "..eE.", ".eeE.", ".eEEE", "eeeEE", "..B.."];
const SNORE = ["wwww", "..w.", ".w..", "wwww"];
const SHADOW = "#54402f";

export function drawGiant(pixels, stage, motion) {
  [asleep, stirring, sitting, risen][stage - 1](pixels, motion);
}

function head(pixels, x, y, openEyes, { beat }) {
  pixels.stone(x - 10, y + 1, 1, 2);
  pixels.stone(x, y, 9, 9, { mossy: true });
  [x + 5, x - 3].forEach((at, eye) => {
    pixels.box(at - 2, y - 4, 5, 1, "#9c8062");
    if (eye < openEyes && beat % 12 < 11.6) {
      pixels.box(at - 2, y - 3, 4, 3, SHADOW);
      pixels.box(at - 1, y - 2, 3, 2, "a");
      pixels.box(at, y - 2, 2, 1, "y");
    } else {
      pixels.box(at - 1, y - 1, 3, 1, SHADOW);
      pixels.dot(at - 2, y - 2, SHADOW);
      pixels.dot(at + 2, y - 2, SHADOW);
    }
  });
  pixels.box(x + 1, y - 1, 2, 3, "#fbf0d0");
  pixels.box(x, y + 2, 4, 1, "#9c8062");
  pixels.box(x - 2, y + 5, 7, 1, SHADOW);
  if (openEyes === 2) for (const corner of [x - 3, x + 5]) pixels.dot(corner, y + 4, SHADOW);
}

function arm(pixels, [sx, sy], [hx, hy], { power }, bend = 0) {
  const girth = Math.round(1 + 4 * power);
  const along = (part) => [sx + (hx - sx) * part + bend, sy + (hy - sy) * part];
  pixels.stone(...along(0.36), girth, girth + 2);
  pixels.stone(...along(0.7), girth, girth + 1);
  pixels.stone(sx, sy, girth + 2, girth + 1, { mossy: true });
  pixels.stone(hx, hy, girth + 1, girth);
  for (const finger of [-1, 2]) pixels.box(hx + finger, hy + 1, 1, girth - 1, "#9c8062");
}

/** A blow starts high and comes down; between blows he only sways. */
const lift = ({ beat, power, blow }) => (blow ? blow * 22 * power : (1 + Math.sin(beat)) * 2.5 * power);
const breath = ({ beat }) => Math.round((1 + Math.sin(beat / 2)) / 2);

function lying(pixels, rise) {
  pixels.stone(34, 58, 4, 8);
  pixels.stone(46, 61, 9, 5);
  pixels.stone(61, 57, 11, 9, { mossy: true });
  pixels.stone(83, 54 - rise, 16, 12 + rise, { mossy: true });
  pixels.sprite(CEDAR, 74, 44 - 2 * rise, { outline: null });
}

function asleep(pixels, motion) {
  lying(pixels, breath(motion));
  pixels.stone(108, 64, 10, 3);
  head(pixels, 108, 53, 0, motion);
  arm(pixels, [91, 48 - breath(motion)], [80, 63 - lift(motion) / 4], motion, -2);
  for (let x = 24; x < 126; x++) {
    const drift = Math.round(2.5 + 1.5 * Math.sin(x / 5) + Math.sin(x / 2.3));
    pixels.box(x, 68 - drift, 1, drift + 1, "#8c7058");
    pixels.dot(x, 68 - drift, "#b09470");
  }
  const puff = Math.floor(motion.beat / 2) % 3;
  for (let z = 0; z <= 2 - puff; z++) pixels.sprite(SNORE, 120 + z * 5, 44 - z * 6, { outline: null });
}

function stirring(pixels, motion) {
  lying(pixels, 1);
  pixels.stone(106, 59, 4, 8);
  pixels.stone(110, 49, 6, 4);
  head(pixels, 106, 37 - breath(motion), 1, motion);
  arm(pixels, [89, 44], [96, 63 - lift(motion) / 2], motion, -4);
  for (let grain = 0; grain < 9; grain++) {
    pixels.dot(119 + (grain % 3), 40 + ((grain * 7 + Math.floor(motion.beat * 4)) % 28), "#e6d3a6");
  }
}

function sitting(pixels, motion) {
  const rise = breath(motion);
  arm(pixels, [103, 42 - rise], [117, 57 - lift(motion)], motion, 2);
  pixels.stone(88, 53 - rise, 14, 16);
  pixels.stone(91, 69, 13, 6);
  pixels.stone(106, 71, 8, 5);
  pixels.stone(117, 68, 4, 8);
  head(pixels, 90, 28 - rise, 2, motion);
  arm(pixels, [73, 42 - rise], [71, 69], motion, -3);
  pixels.sprite(CEDAR, 71, 38 - rise, { outline: null });
}

function risen(pixels, motion) {
  const swing = Math.sin(motion.beat);
  const top = Math.round(Math.abs(swing) * -1.4);
  arm(pixels, [107, 31 + top], [116, 56 - lift(motion)], motion, 2);
  for (const [x, step] of [[99, swing], [84, -swing]]) {
    const up = Math.max(0, step) * 5 * motion.power;
    pixels.stone(x, 72 - up, 5, 7);
    pixels.stone(x, 61 - up / 2, 6, 7);
    pixels.stone(x + 2, 81 - up, 7, 3);
    if (step < -0.8) for (const side of [-8, 12]) pixels.box(x + side, 83, 2, 1, "#c8ad7e");
  }
  pixels.stone(91, 51 + top, 12, 7);
  pixels.stone(91, 37 + top, 15, 12);
  head(pixels, 93, 17 + top, 2, motion);
  arm(pixels, [75, 31 + top], [70 + swing * 2, 57], motion, -3);
  pixels.sprite(CEDAR, 73, 27 + top, { outline: null });
}
