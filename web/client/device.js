// Fitting the device: the room its keyboard leaves, and a place on its home screen.
const CRAMPED = 430;
const root = document.documentElement;

/** Safari lays its keyboard over the page, and only the visual viewport tells of it. */
function fit() {
  const { height, scale, offsetTop } = visualViewport;
  if (scale > 1.01) return; // pinched, not covered
  root.style.setProperty("--visible", `${height}px`);
  root.style.setProperty("--pushed", `${offsetTop}px`);
  root.classList.toggle("cramped", height < CRAMPED);
}

visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);
fit();

const policy = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => "worker.js" });
navigator.serviceWorker?.register(policy?.createScriptURL("") ?? "worker.js").catch(() => {
  // A private window refuses workers, and the game plays as well without one.
});
