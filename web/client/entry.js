// The command line.
import { complete } from "./completion.js";
import { byId } from "./dom.js";
import { recall, remember } from "./history.js";
import { on } from "./packages.js";
import { send, sendSecret } from "./wire.js";

const WITH_A_PASSWORD = /^\s*(connect|conn|co|login|create|cr|new|resume|password)\s+\S/i;
const input = byId("line");
const completions = byId("completions");
let asked = null; // "question" or "password", from the asking until the answer

function expect(kind) {
  if ((input.type === "password") !== (kind === "password")) input.value = "";
  asked = kind;
  input.type = kind === "password" ? "password" : "text";
  input.placeholder = kind ? "Your answer" : "Say or do something";
}

function put(text) {
  input.value = text;
  input.setSelectionRange(text.length, text.length);
}

/** Tab is taken only while it has something to add, so a second press always moves on. */
function completeLine(event) {
  const { line, choices } = complete(input.value);
  const offered = choices.slice(0, 12).join(" · ");
  if (line === input.value && (!offered || offered === completions.textContent)) return;
  event.preventDefault();
  put(line);
  completions.textContent = offered;
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = input.value;
  if (asked === "password" || WITH_A_PASSWORD.test(line)) {
    if (!sendSecret(line)) return;
  } else if (line.trim() || asked) {
    if (line.trim()) remember(line);
    send(line);
  }
  input.value = completions.textContent = "";
  expect(null);
});

input.addEventListener("keydown", (event) => {
  if (asked === "password" || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Tab" && !event.shiftKey) completeLine(event);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const pages = { PageUp: -0.85, PageDown: 0.85 }[event.key];
  if (step) put(recall(step, input.value));
  if (pages) byId("log").scrollBy(0, pages * byId("log").clientHeight);
  if (step || pages) event.preventDefault();
});

input.addEventListener("input", () => (completions.textContent = ""));
byId("skip").addEventListener("click", () => input.focus());
// Pressing Send must not take the focus, or a phone's keyboard closes after every line.
byId("entry").querySelector("button").addEventListener("mousedown", (event) => event.preventDefault());

// After a click elsewhere, typing still goes to the line.
document.addEventListener("keydown", (event) => {
  const isLetter = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (isLetter && !event.target.closest("input, textarea, select, dialog")) input.focus();
});

on("passage", ({ kind }) => ["question", "password"].includes(kind) && expect(kind));
on("typed", () => expect(null)); // a click answers a question as a typed line does
on("wire", () => expect(null)); // and a question does not outlive its connection
on("player", () => matchMedia("(pointer: fine)").matches && setTimeout(() => input.focus()));
on("draft", (text) => {
  input.focus();
  put(text);
});
