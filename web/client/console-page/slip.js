// The slip of paper on which a power's blanks are filled in, and its answer is read.
import { byId, capital, el } from "../dom.js";
import { hinted, laidOut } from "./answer.js";
import { ask, use } from "./line.js";

const LABELS = {
  NAME: "Player", FOR: "For how long", NPC: "One of the cast", WHOM: "Player, or all",
  WHAT: "Room, or stranger", "+address": "Bar their address too",
};
const slip = byId("slip");
slip.addEventListener("close", () => slip.open || slip.replaceChildren()); // a new password is shown only once

const closer = (label) => el("button", { type: "button", class: "plain", onclick: () => slip.close() }, label);

function lay(title, ...children) {
  slip.replaceChildren(el("h2", { id: "slip-title", tabindex: -1 }, capital(title)), ...children);
  if (!slip.open) slip.showModal();
  const blank = [...slip.querySelectorAll("input")].find((one) => !one.value);
  (blank ?? byId("slip-title")).focus();
}

export function show(title, answer) {
  lay(title, ...laidOut(answer, take), el("footer", {}, closer("Done")));
  dispatchEvent(new Event("acted"));
}

function field(blank, value, choices) {
  const name = blank.replace(/[[\]]/g, "");
  const label = LABELS[name] ?? capital(name.toLowerCase());
  if (name.startsWith("+")) return el("label", { class: "tick" }, el("input", { type: "checkbox", value: name }), label);
  const marks = { value, required: name === blank && "", autocomplete: "off", list: `choices-${name}` };
  const options = (choices[name] ?? []).map((choice) => el("option", { value: choice }));
  const input = el("input", { ...marks, placeholder: name === "FOR" ? "forever" : null });
  return el("label", {}, label, input, el("datalist", { id: marks.list }, options));
}

const wordOf = (input) => (input.type === "checkbox" && !input.checked ? "" : input.value.trim() || input.placeholder);

/** A look is taken at once. Anything else is asked about first. */
export async function take(name, filled = "") {
  const described = await ask("powers");
  if (described.error) return described.status !== 401 && show(name, described);
  const power = described.powers.find((one) => one.name === name);
  if (power.only_looks) return show(`${name} ${filled}`, await use(`${name} ${filled}`));
  const fault = el("p", { class: "fault", role: "alert" });
  const go = el("button", { class: "brass" }, name);
  const onsubmit = async (event) => {
    event.preventDefault();
    go.disabled = true;
    const answer = await use([name, ...[...form.querySelectorAll("input")].map(wordOf)].join(" "));
    go.disabled = false;
    if (answer.error) fault.replaceChildren(...hinted(answer.error));
    else show(name, answer);
  };
  const form = el("form", { onsubmit },
    el("p", { class: "says" }, hinted(power.help.split("\n\n")[0])),
    power.blanks.map((blank, at) => field(blank, at ? "" : filled, described.choices)),
    fault, el("footer", {}, closer("Cancel"), go));
  lay(name, form);
}
