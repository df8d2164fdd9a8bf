// The page that `steps upload` links to. Its code comes in the fragment, which no server or proxy logs.
import { byId } from "../dom.js";
import { thisTab } from "../memory.js";
import { uploader } from "./form.js";
import { whichFile } from "./guide.js";

const upload = uploader({
  key: () => thisTab.get("code"),
  expired: "This link has expired. Type “steps upload” in the game for another.",
  dropOn: document.documentElement,
});

/** The code leaves the address bar and the history, but stays with the tab so that a reload still works. */
function takeCode() {
  if (location.hash) {
    thisTab.set("code", location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
    upload.reset();
  }
  byId("uncoded").hidden = Boolean(thisTab.get("code"));
  upload.element.hidden = !thisTab.get("code");
}

byId("uncoded").after(upload.element);
byId("which").append(whichFile());
addEventListener("hashchange", takeCode);
takeCode();
