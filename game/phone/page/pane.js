/** The board that lies over the table, and the banner that floats above both. */
/** @import { Frame, Pane, Row } from "./frame.js" */
import { button, fill, image, index, make, part } from "./dom.js";
import { playEffects, RING } from "./effects.js";

/** @param {Row} row */
function line(row) {
  return make(
    "li",
    row.accent,
    row.picture && image(row.picture, row.words ? "portrait" : "mark"),
    row.words && make("b", "", row.words),
    ...row.trinkets.map((picture) => image(picture, "mark")),
    make("span", "detail", row.detail),
    ...row.cards.map((card) => index(card)),
  );
}

/** @param {string} picture */
const fool = (picture) =>
  make("div", "face", image(picture, "portrait"), image("/art/cap.svg", "cap"));

/** @param {Pane | null} pane */
export function showPane(pane) {
  part("pane").hidden = !pane;
  part("table").inert = Boolean(pane);
  if (!pane) return;
  const { fools, notes, rows, tiles } = pane;
  fill(part("title"), pane.title, (title) => [title]);
  fill(part("close"), pane.close, (close) => [close && button(close)]);
  fill(part("knobs"), pane.knobs, (knobs) => knobs.map(button));
  fill(part("body"), pane.title, () =>
    ["fools", "rows", "notes", "tiles"].map((name) => make(name === "rows" ? "ul" : "div", name)),
  );
  /** @param {string} name */
  const within = (name) => /** @type {Element} */ (part("body").querySelector(`.${name}`));
  fill(within("fools"), fools, () => fools.map(fool));
  fill(within("notes"), notes, () => notes.map((note) => make("p", "", note)));
  fill(within("tiles"), tiles, () => tiles.map(button));
  if (fill(within("rows"), rows, () => rows.map(line)) && pane.field) {
    part("body").scrollTop = part("body").scrollHeight;
  }
  part("write").hidden = !pane.field;
  for (const name of ["placeholder", "aria-label"]) part("line").setAttribute(name, pane.field);
}

/** @param {Frame["banner"]} banner */
export function showBanner(banner) {
  part("banner").hidden = !banner?.words;
  const isNew = fill(part("banner"), banner, () =>
    banner ? [make("p", "", banner.words), ...banner.knobs.map(button)] : [],
  );
  if (isNew && banner?.rings) playEffects([RING]);
}
