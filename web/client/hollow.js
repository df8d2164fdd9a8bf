// A plain client. Text only ever enters the page as text nodes.
const log = document.getElementById("log");
const input = document.getElementById("line");
const history = [];
let socket, recalled = 0;

function element(tag, className, children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function span([style, text, command]) {
  const made = element(command ? "a" : "span", style, [text]);
  if (command) made.onclick = () => send(command);
  return made;
}

function show({ kind, lines }) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  log.append(element("div", kind, lines.map((line) => element("p", "", line.map(span)))));
  if (following) log.scrollTop = log.scrollHeight;
  input.type = kind === "password" ? "password" : "text";
}

function send(line) {
  if (socket.readyState > WebSocket.OPEN) connect();
  else socket.send(JSON.stringify(["text", [line], {}]));
  log.scrollTop = log.scrollHeight;
}

function connect() {
  socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => {
    const [name, , passage] = JSON.parse(data);
    if (name === "text") show(passage);
  };
  socket.onclose = () => show({ kind: "refusal", lines: [[["", "Not connected. Press Enter to connect."]]] });
}

document.getElementById("entry").onsubmit = (event) => {
  event.preventDefault();
  const secret = input.type === "password" || /^\s*(connect|create)\s/i.test(input.value);
  if (input.value && !secret) history.push(input.value);
  recalled = history.length;
  send(input.value);
  input.value = "";
};

input.onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(history.length, recalled + step));
  input.value = history[recalled] ?? "";
};

connect();
