// The socket, and the way back into the same game when it drops. It publishes "wire" with one of:
//   calling    no answer yet            door       answered; nobody is logged in
//   resuming   the ticket is shown      playing    logged in
//   elsewhere  another window has the body, and this one waits to be asked
import { lasting } from "./memory.js";
import { latest, publish } from "./packages.js";

const LONGEST_WAIT = 8000;
const SILENCE = 20000; // a line unanswered for so long has gone into a dead connection
const PACE = 150; // kept lines go out under the game's limit on commands a second

const kept = [];
let socket, retry, watchdog, pacing;
let failures = 0;

const state = () => latest("wire");
const become = (next) => next !== state() && publish("wire", next);

export const hasTicket = () => Boolean(lasting.get("ticket"));

export function connect() {
  hangUp();
  become("calling");
  socket = new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => receive(...JSON.parse(data));
  socket.onclose = lost;
  watchdog = setTimeout(lost, SILENCE);
}

/** Types a line in the game, now or as soon as the game is back. */
export function send(line) {
  kept.push(line);
  publish("typed", line);
  if (state() === "elsewhere") connect();
  if (!pacing) sendKept();
}

/** For a line with a password in it: never kept, never shown. Says whether it went. */
export function sendSecret(line) {
  return ["door", "playing"].includes(state()) && write(line);
}

function sendKept() {
  pacing = null;
  if (state() === "playing" && kept.length && write(kept[0])) {
    kept.shift();
    if (kept.length) pacing = setTimeout(sendKept, PACE);
  }
  publish("kept", [...kept]);
}

function write(line) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(["text", [line], {}]));
  watchdog ??= setTimeout(() => {
    if (state() === "playing") publish("unanswered");
    lost();
  }, SILENCE);
  return true;
}

function receive(name, _arguments, data) {
  clearTimeout(watchdog);
  watchdog = null;
  if (name === "text") return read(data);
  if (name === "Char.Ticket") return lasting.set("ticket", data.ticket);
  publish(name, data);
  if (name === "Char.Name") admitted(data.name);
  if (name === "Char.Goodbye") dismissed(data);
}

function read(passage) {
  if (passage.kind === "welcome") {
    // Only the game itself sends this, so a refusal from here on is not the Portal asking for patience.
    failures = 0;
    publish("welcome", passage);
    become(hasTicket() && write(`resume ${lasting.get("ticket")}`) ? "resuming" : "door");
  } else if (state() === "playing") {
    publish("passage", passage);
  } else if (passage.kind === "refusal") {
    if (state() === "resuming") {
      lasting.set("ticket", null);
      become("door");
    }
    publish("refused", passage);
  }
}

function admitted(name) {
  if (name !== latest("player")) {
    if (latest("player") !== undefined) kept.length = 0; // they were meant for somebody else's mouth
    publish("player", name);
  }
  become("playing");
  if (!pacing) sendKept();
}

function dismissed({ reason, text }) {
  if (text) publish("refused", { lines: [[["", text, ""]]] });
  if (reason !== "elsewhere") {
    lasting.set("ticket", null);
    publish("player", null);
    connect();
  } else {
    hangUp();
    become("elsewhere");
  }
}

function hangUp() {
  clearTimeout(retry);
  clearTimeout(watchdog);
  watchdog = null;
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lost() {
  hangUp();
  become("calling");
  // The jitter keeps a whole roomful from knocking at once after a restart.
  retry = setTimeout(connect, Math.min(LONGEST_WAIT, 400 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

function hurry() {
  if (state() === "calling" && !socket && !document.hidden) connect();
}

// A socket is slow to learn that its network has gone, and would swallow what is typed meanwhile.
addEventListener("offline", () => socket && lost());
addEventListener("online", hurry);
document.addEventListener("visibilitychange", hurry);
