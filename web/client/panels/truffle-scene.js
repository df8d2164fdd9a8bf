// The living landscape: when it is drawn, and how it is told to someone who cannot see it.
import { el, svg } from "../dom.js";
import { Canvas, VIEW } from "./truffle-canvas.js";
import { drawGround, drawTruffle, figureOf } from "./truffle-ground.js";
import { drawSky, drawWeather, lightAt } from "./truffle-sky.js";

const FRAME = 333;
const STAGES = ["a button", "a sprout", "a round truffle", "an elder"];
const MOODS = {
  burrowed: "is snug under the sand",
  wilting: "lies far down in a dream",
  tired: "is drowsing",
  asleep: "is asleep",
  affectionate: "beams at you",
  content: "looks about, content",
};
const LIGHTS = { night: "at night", dawn: "at dawn", day: "by day", dusk: "at dusk" };
const SKIES = {
  clear: "under a clear sky",
  cloud: "under drifting cloud",
  rain: "in the rain",
  snow: "in falling snow",
  fog: "in fog",
  storm: "in a thunderstorm",
};
const AIRS = { heat: "the air shimmering with heat", cold: "the air bitterly cold", air: "the air thick with haze" };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const picture = svg("svg", { viewBox: VIEW, preserveAspectRatio: "xMidYMax slice", "aria-hidden": "true" });
export const scene = el("div", { class: "scene", role: "img" }, picture);
let truffle, figure, timer;
let isInView = false;
let tick = 0;

export const doing = ({ mood, thinking }) => (thinking ? "is thinking" : MOODS[mood]);

export function show(next) {
  truffle = next;
  figure = figureOf(next.portrait);
  const light = lightAt(next.hour);
  const setting = [`The dunes ${LIGHTS[light]}`, SKIES[next.sky], AIRS[next.sheltered]].filter(Boolean).join(", ");
  scene.setAttribute("aria-label", `${setting}: Truffle, ${STAGES[next.stage - 1]}, ${doing(next)}.`);
  Object.assign(scene.dataset, { light, sky: next.sky ?? "clear", shelter: next.sheltered ?? "", mood: next.mood });
  draw();
}

function draw() {
  const canvas = new Canvas();
  drawSky(canvas, truffle, tick);
  drawGround(canvas, truffle, figure);
  drawWeather(canvas, truffle, tick);
  drawTruffle(canvas, truffle, figure, tick); // last, so that no weather crosses its face
  picture.replaceChildren(...canvas.shapes());
}

function advance() {
  tick++;
  if (truffle) draw();
}

function pace() {
  clearInterval(timer);
  if (isInView && !document.hidden && !stillness.matches) timer = setInterval(advance, FRAME);
}

new IntersectionObserver((sightings) => {
  isInView = sightings.at(-1).isIntersecting;
  pace();
}).observe(scene);
document.addEventListener("visibilitychange", pace);
stillness.addEventListener("change", pace);
