// The game asks for a time zone before it counts days, and the browser knows the answer.
import { latest } from "./packages.js";
import { send } from "./wire.js";

export function sendDated(command) {
  if (latest("Char.Days")?.zone === "") send(`timezone ${Intl.DateTimeFormat().resolvedOptions().timeZone}`);
  send(command);
}
