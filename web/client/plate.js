// A picture in its mount. Until it has come, or if it never does, the mount shows a blank plate.
import { el } from "./dom.js";

const RETRIES = [2000, 10000, 40000];

export function plate(path, alt, blank = "") {
  const mount = el("span", { class: "plate" }, el("span", { class: "blank", "aria-hidden": "true" }, blank));
  if (path) develop(mount, path, alt, RETRIES);
  return mount;
}

function develop(mount, path, alt, [wait, ...later]) {
  // A package's path starts at the game's root, which behind a proxy need not be the host's.
  const image = el("img", { src: `./${path.replace(/^\/+/, "")}`, alt });
  image.addEventListener("load", () => mount.append(image));
  image.addEventListener("error", () => {
    if (wait) setTimeout(() => mount.isConnected && develop(mount, path, alt, later), wait);
  });
}
