/** Where cards lie. Pure functions of a count and a box. */
/** @import { Place } from "./frame.js" */

export const SHAPE = 5 / 7;
const THUMB = 27; // the least of a card that must show, in pixels
const ROW_DROP = 0.42; // of a card's height, so that the row behind shows its indices
const PAIR_WIDTH = 1.02; // of a card's height
const LIFT_ROOM = 14;

/**
 * As few rows as leave every card wide enough to touch.
 * @param {number} count
 * @param {DOMRect} box
 * @returns {Place[]}
 */
export function handPlaces(count, box) {
  let rows = 0;
  let height;
  let across;
  do {
    rows += 1;
    across = Math.ceil(count / rows);
    height = Math.min((box.height - LIFT_ROOM) / (1 + (rows - 1) * ROW_DROP), box.width * 0.42);
  } while (
    rows < 4 &&
    (box.width - height * SHAPE) / (across - 1) < Math.max(THUMB, height * 0.17)
  );

  const width = height * SHAPE;
  const step = Math.min(width * 0.7, (box.width - width) / Math.max(across - 1, 1));
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / across);
    const offset = (at % across) - (Math.min(across, count - row * across) - 1) / 2;
    const turn = rows > 1 ? 0 : (offset * 9) / Math.max(across, 5);
    const sag = offset * step * Math.tan((turn * Math.PI) / 360);
    return {
      x: box.left + box.width / 2 + offset * step,
      y: box.bottom - height * (0.5 + (rows - 1 - row) * ROW_DROP) + sag,
      height,
      turn,
    };
  });
}

/**
 * In as many rows as make the cards largest.
 * @param {number} count
 * @param {DOMRect} box
 * @returns {Place[]}
 */
export function fieldPlaces(count, box) {
  /** @param {number} rows */
  const fitting = (rows) =>
    Math.min(
      box.height / rows / 1.16,
      box.width / Math.max(Math.ceil(count / rows), 2.6) / PAIR_WIDTH,
      230,
    );
  const rows = [1, 2, 3, 4].reduce((best, each) => (fitting(each) > fitting(best) ? each : best));
  const height = fitting(rows);
  const across = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / across);
    const offset = (at % across) - (Math.min(across, count - row * across) - 1) / 2;
    return {
      x: box.left + box.width / 2 + offset * height * PAIR_WIDTH,
      y: box.top + box.height / 2 + (row - (rows - 1) / 2) * height * 1.16,
      height,
      turn: 0,
    };
  });
}

/** An attack card lies a little to the left, and its cover across it. @param {Place} slot */
export function inPair(slot, isCover = false) {
  const shift = slot.height * (isCover ? 0.09 : -0.08);
  return { ...slot, x: slot.x + shift, y: slot.y + shift * 0.6, turn: isCover ? 6 : -2 };
}
