// The bluff by night: the giant, those who follow him, and today's creature on the path.
import { el } from "../dom.js";
import { spriteOf } from "./slumbrock-creatures.js";
import { drawGiant } from "./slumbrock-giant.js";
import { Pixels } from "./slumbrock-pixels.js";
import { chance } from "./truffle-canvas.js";

const [WIDTH, HEIGHT, GROUND] = [160, 100, 68];
const FRAME = 140;
const BLOW_FRAMES = 8;
const SKY = ["#1a1c3a", "#222548", "#2c2e56", "#3a3a64", "#4c4670", "#64547a"];
const MOON = ["..wwww..", ".wwwwww.", "wwlwwwww", "wwwwwwww", "wwwwwlww", "wwwwllww", ".wwwwww.", "..wwww.."];
const PINE = ["...n...", "..nnn..", "..nnn..", ".nnnnn.", "..nnn..", ".nnnnn.", "nnnnnnn", "...n..."];
const SPARK = ["y..y..y", ".y.w.y.", "..www..", "ywwwwwy", "..www..", ".y.w.y.", "y..y..y"];
const POSES = ["asleep in the sandstone", "stirring, one eye open", "sitting up", "standing over the bluff"];
// Where followers stand, the nearest to him first. Three look on from the top of the bluff.
const PLACES = [
  [55, 87], [34, 87], [13, 87], [68, 99], [45, 99], [22, 99],
  [24, 73], [56, 28], [34, 26], [12, 27], [92, 99], [116, 99],
];

const backdrop = drawBluff();
const pixels = new Pixels(WIDTH, HEIGHT);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const scene = el("div", { class: "bluff", role: "img" }, pixels.canvas);
let giant, timer;
let isInView = false;
let [tick, blowLeft] = [0, 0];

export function show(next, isStruck) {
  giant = next;
  if (isStruck && isInView && !stillness.matches) blowLeft = BLOW_FRAMES;
  const many = followers(next).length;
  const train = many ? ` ${many} caught ${many === 1 ? "creature follows" : "creatures follow"} him.` : "";
  const foe = next.creature.caught ? "" : ` The ${next.creature.name} is on the path.`;
  scene.setAttribute("aria-label", `Slumbrock, a stone giant, ${POSES[next.stage - 1]}.${train}${foe}`);
  paint(pixels, giant, tick, blowLeft);
}

const followers = ({ guide }) => guide.filter(({ count }) => count);

export function paint(onto, state, tick, blowLeft) {
  const { stage, speed, power, creature } = state;
  const beat = tick * speed * 0.55;
  onto.pen.drawImage(backdrop.canvas, 0, 0);
  drawGiant(onto, stage, { beat, power, blow: Math.max(0, blowLeft - 4) / 4 });
  const train = followers(state).slice(0, PLACES.length).map(({ id }, place) => [id, ...PLACES[place]]);
  for (const [id, x, foot] of train.sort((one, other) => one[2] - other[2])) {
    onto.sprite(spriteOf(id), x, foot - (Math.sin(beat + x) > 0.6), { mirrored: true });
  }
  if (!creature.caught || blowLeft) drawFoe(onto, state, tick, blowLeft);
}

function drawFoe(onto, { creature, excused }, tick, blowLeft) {
  const isHit = blowLeft > 0 && blowLeft <= 4;
  const hop = !excused && tick % 8 > 5;
  onto.box(131, 87, 20, 2, "#6e5a4c");
  onto.sprite(spriteOf(creature.id), 141 + (isHit ? blowLeft : 0), 88 - hop, { flat: blowLeft === 4 ? "w" : null });
  if (isHit) onto.sprite(SPARK, 129, 76 + blowLeft, { outline: null });
}

function drawBluff() {
  const land = new Pixels(WIDTH, HEIGHT);
  SKY.forEach((ink, band) => {
    land.box(0, band * 12, WIDTH, 12, ink);
    for (let x = 0; band && x < WIDTH; x += 2) land.dot(x, band * 12 - 1, ink);
  });
  for (let star = 0; star < 40; star++) land.dot(chance(star, 1) * WIDTH, chance(star, 2) * 44, star % 4 ? "g" : "w");
  land.sprite(MOON, 143, 18, { outline: "#3a3a64" });
  for (let x = 0; x < WIDTH; x++) drawColumn(land, x);
  for (const x of [7, 16, 38, 51]) land.sprite(PINE, x, crestAt(x) + 1, { flat: "#24403c", outline: null });
  for (let tuft = 0; tuft < 70; tuft++) {
    const [x, y] = [chance(tuft, 3) * WIDTH, GROUND + 2 + chance(tuft, 4) * 30];
    land.box(x, y, 2, 1, Math.abs(y - pathAt(x)) < 6 ? "#a08866" : "#566a48");
  }
  return land;
}

function crestAt(x) {
  return Math.round(22 + 2 * Math.sin(x / 9) + x / 14 + Math.max(0, x - 116) ** 1.35);
}

function pathAt(x) {
  return Math.round(86 + 2 * Math.sin(x / 17));
}

function drawColumn(land, x) {
  const [hill, crest] = [Math.round(57 + 3 * Math.sin(x / 7)), crestAt(x)];
  land.box(x, hill, 1, GROUND - hill, "#383a58");
  for (let y = crest; y < GROUND; y++) {
    const bed = Math.floor((y + 1.5 * Math.sin(x / 11)) / 3) % 4;
    const isTurf = y < crest + 2 + chance(x, 5) * 2;
    land.dot(x, y, isTurf ? "#3e5640" : chance(x, y) > 0.96 ? "#54464a" : ["#75625a", "#6a5854", "#75625a", "#806c5e"][bed]);
  }
  land.box(x, GROUND, 1, HEIGHT - GROUND, "#44563e");
  land.box(x, pathAt(x) - 6, 1, 12 + (chance(x, 6) > 0.6), "#8a7458");
}

function advance() {
  tick++;
  blowLeft = Math.max(0, blowLeft - 1);
  if (giant) paint(pixels, giant, tick, blowLeft);
}

function pace() {
  clearInterval(timer);
  if (isInView && !document.hidden && !stillness.matches) timer = setInterval(advance, FRAME);
  else if (giant) paint(pixels, giant, tick, (blowLeft = 0));
}

new IntersectionObserver((sightings) => {
  isInView = sightings.at(-1).isIntersecting;
  pace();
}).observe(scene);
document.addEventListener("visibilitychange", pace);
stillness.addEventListener("change", pace);
