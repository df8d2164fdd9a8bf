// A classic script, since it must run before the first paint. settings.js changes the choice.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const apply = () => {
    root.dataset.theme = root.dataset.chosen || (dark.matches ? "dark" : "light");
    document.querySelector("meta[name=theme-color]").content = root.dataset.theme === "dark" ? "#1d1510" : "#e6d7b6";
  };
  try {
    root.dataset.chosen = JSON.parse(localStorage.getItem(`${location.pathname}theme`)) ?? "";
  } catch {
    // Storage is shut: the system's choice stands.
  }
  apply();
  dark.addEventListener("change", apply);
  addEventListener("themechosen", apply);
}
