// Which file to pick from each maker, and what becomes of it.
import { el } from "../dom.js";

const FILES = [
  ["Apple Health", "export.zip, or the export.xml inside it"],
  ["Google Fit", "the Takeout zip, or Daily activity metrics.csv"],
  ["Fitbit", "the archive’s zip, or the CSV from its website"],
  ["Samsung Health", "the download as a zip, or its CSV of daily steps"],
  ["Any other", "a CSV with a date and a count for each day, as from Garmin, Withings or Zepp"],
  ["Lifts", "the CSV that Hevy or Strong exports"],
];

const WHAT_IS_KEPT = "Only dates and step counts are kept, or each day’s top sets. The file itself is read and thrown away.";

export const whichFile = () =>
  el(
    "div",
    { class: "guide" },
    el("dl", {}, FILES.map(([maker, file]) => el("div", {}, el("dt", {}, maker), el("dd", {}, file)))),
    el("p", {}, WHAT_IS_KEPT),
  );
