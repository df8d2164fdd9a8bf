import { byId } from "../dom.js";

byId("print").hidden = false;
byId("print").addEventListener("click", () => print());
if (location.hash === "#print") document.fonts.ready.then(() => print());
