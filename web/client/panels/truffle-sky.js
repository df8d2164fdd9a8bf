// What is overhead, and what falls from it. Tick 0 is the still picture, so it shows each weather whole.
import { chance, COLUMNS, MIDDLE, ROWS, wrap } from "./truffle-canvas.js";

const [SUNRISE, SUNSET] = [5, 20];
const SUNS = [
  [" \\ ' / ", "- ( ) -", " / . \\ "],
  [" . | . ", "- ( ) -", " ' | ' "],
];
const CLOUDS = [
  ["   .--.", " .(    ).-.", "(___.__)___)"],
  ["  .-.", "_(   )._", "(___(___)"],
  ["    .-~-.", " .-(     )-.", "(____.___.__)"],
];
const WISP = [" .-.", "(___)-"];
const BOLT = ["  /", " /_", "  /", " /_", "  /", " '"];
const CLOUD_COUNTS = { cloud: 4, rain: 6, snow: 5, storm: 7 };

export function lightAt(hour) {
  if (hour < SUNRISE || hour >= SUNSET) return "night";
  return hour < 8 ? "dawn" : hour < 17 ? "day" : "dusk";
}

export function drawSky(canvas, { sky, hour }, tick) {
  const isNight = lightAt(hour) === "night";
  if (isNight && !["rain", "snow", "storm", "fog"].includes(sky)) stars(canvas, tick);
  if (!["rain", "storm"].includes(sky)) (isNight ? moon : sun)(canvas, hour, tick);
  if (!isNight && (sky ?? "clear") === "clear") fairWeather(canvas, tick);
  const count = CLOUD_COUNTS[sky] ?? 0;
  for (let n = 0; n < count; n++) {
    const left = wrap((n * (COLUMNS + 14)) / count + 9 + tick / (n % 2 ? 5 : 8), COLUMNS + 14) - 14;
    cloud(canvas, left, n % 2 ? 2 : 0, CLOUDS[n % CLOUDS.length]);
  }
}

export function drawWeather(canvas, { sky, sheltered }, tick) {
  if (sky === "rain") fall(canvas, 60, "rain", (n) => [0, tick, "|'"[n % 2]]);
  if (sky === "storm") fall(canvas, 75, "rain", () => [-tick, tick, "/"]);
  if (sky === "snow") fall(canvas, 60, "snow", (n) => [Math.sin(tick / 4 + n), tick / 3, "*.+"[n % 3]]);
  // A bolt every eight seconds, and never a flash of the whole sky.
  if (sky === "storm" && tick % 24 < 3) canvas.stamp(MIDDLE + (tick % 48 < 24 ? 10 : -15), 4, BOLT, "bolt");
  if (sky === "fog") bands(canvas, [3, 5, 7, 9, 11, 13], "-=", "fog", tick / 5);
  if (sheltered === "air") bands(canvas, [2, 4, 6, 8], ".:", "dust", tick / 2);
  if (sheltered === "heat") shimmer(canvas, tick);
}

/** The cell reached by a body that is `part` of the way across the sky. */
const along = (part) => [Math.round(MIDDLE + (part - 0.5) * 28), Math.round(8 - 6 * Math.sin(Math.PI * part) ** 0.8)];

function sun(canvas, hour, tick) {
  const [x, y] = along((Math.floor(hour) + 0.5 - SUNRISE) / (SUNSET - SUNRISE));
  canvas.blot(x - 5, y - 2.8, 11, 6.6, "halo");
  canvas.blot(x - 1.2, y - 0.5, 3.4, 2, "sun");
  canvas.stamp(x - 3, y - 1, SUNS[wrap(tick / 4, 2)], "sun");
}

function moon(canvas, hour) {
  const [x, y] = along((wrap(hour - SUNSET, 24) + 1.5) / (26 - SUNSET + SUNRISE));
  canvas.blot(x - 4, y - 1.7, 9, 5.4, "halo");
  canvas.blot(x - 1.5, y - 0.2, 4, 2.4, "moon");
  canvas.stamp(x - 1, y, [". o", "o ."], "moon");
}

function stars(canvas, tick) {
  for (let n = 0; n < 70; n++) {
    const glyph = wrap(tick / 3 + n * 5, 13) ? ".'.*.."[n % 6] : "+";
    canvas.put(wrap(chance(n, 1) * COLUMNS, COLUMNS), wrap(chance(n, 2) * 10, 10), glyph, "star");
  }
}

function fairWeather(canvas, tick) {
  cloud(canvas, wrap(MIDDLE + 4 + tick / 9, COLUMNS + 8) - 8, 4, WISP);
  for (const [ahead, y] of [[5, 6], [8, 5]]) {
    canvas.put(wrap(MIDDLE + ahead - tick / 3, COLUMNS), y, wrap(tick / 2 + y, 2) ? "v" : "~", "bird");
  }
}

function cloud(canvas, left, top, rows) {
  const width = rows.at(-1).length;
  canvas.blot(left, top + rows.length - 1.5, width, 1.6, "cloud");
  canvas.blot(left + width * 0.2, top + 0.4, width * 0.5, rows.length - 0.6, "cloud");
  canvas.stamp(left, top, rows, "cloud");
}

function fall(canvas, count, ink, drift) {
  for (let n = 0; n < count; n++) {
    const [across, down, glyph] = drift(n);
    const y = 5 + wrap(chance(n, 4) * ROWS + down, ROWS - 5);
    canvas.put(wrap(chance(n, 3) * COLUMNS + across, COLUMNS), y, glyph, ink);
  }
}

function bands(canvas, rows, glyphs, ink, drift) {
  for (const y of rows) {
    const shift = Math.floor(y % 4 < 2 ? drift : -drift) + y * 7;
    canvas.blot(wrap(y * 11, 24) - 8, y - 0.5, 56, 2, ink);
    for (let x = 0; x < COLUMNS; x++) {
      const place = wrap(x + shift, 17);
      if (place < 9) canvas.put(x, y, glyphs[place > 2 && place < 6 ? 1 : 0], ink);
    }
  }
}

function shimmer(canvas, tick) {
  for (let x = 1; x < COLUMNS; x += 5) {
    const top = 4 + wrap(chance(x, 5) * 3, 3);
    for (let y = top; y < top + 3; y++) canvas.put(x, y, "()"[wrap(y + tick / 2, 2)], "heat");
  }
}
