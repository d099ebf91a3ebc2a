/** The cards that are face up. Each glides to its place, and comes from and goes to somewhere. */
/** @import { Card, Face, Frame, Place } from "./frame.js" */
import { centre, fill, icon, index, make, part } from "./dom.js";
import { fieldPlaces, handPlaces, inPair } from "./layout.js";

const FLIGHT = 380;
const LIFTS = new Map([
  ["playable", 8],
  ["advised", 14],
  ["queued", 16],
  ["chosen", 20],
]);

/** @type {Map<string, HTMLButtonElement>} */
export const lying = new Map();
/** @type {Frame | undefined} */
let before;

/** @param {Face} face */
export function cardElement(face) {
  const corners = [index(face, "corner"), index(face, "corner lower")];
  const element = make("button", `card ${face.court ? "court" : ""}`, ...corners);
  element.setAttribute("aria-label", face.words);
  element.style.setProperty("--drawing", `url("/art/cards/${face.name}.svg")`);
  return element;
}

/** @param {HTMLElement} element @param {Place} place */
export function put(element, { x, y, height, turn }) {
  element.style.setProperty("--height", `${height}px`);
  element.style.transform = `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn}deg)`;
}

/** @param {Element | null} element @returns {Place} */
const small = (element) => ({ ...centre(element ?? part("talon")), height: 44, turn: 0 });

/** The seat that has gained, or lost, cards. @param {Frame} frame @param {number} sign */
function changed(frame, sign) {
  const at = frame.seats.findIndex(
    (seat, at) => Math.sign(seat.count - (before?.seats[at]?.count ?? seat.count)) === sign,
  );
  return document.querySelector(`[data-seat="${at}"] .face`);
}

/** @param {HTMLElement} element @param {Place} from */
function enter(element, from) {
  put(element, from);
  part("cards").append(element);
  element.getBoundingClientRect(); // so that the glide starts from there
}

/** @param {HTMLElement} element @param {Place} to */
function leave(element, to) {
  element.inert = true;
  element.classList.add("leaving");
  put(element, to);
  setTimeout(() => element.remove(), FLIGHT);
}

/** @param {Frame} frame */
export function showCards(frame) {
  const slots = fieldPlaces(
    frame.pairs.length + frame.slots.length,
    part("field").getBoundingClientRect(),
  );
  const places = handPlaces(frame.hand.length, part("hand").getBoundingClientRect());
  const isInRows = places.some((place, at) => place.x < (places[at - 1]?.x ?? 0));
  const gone = new Map(lying);

  /** @param {Card} card @param {Place} place @param {number} depth */
  const show = (card, place, depth) => {
    const isHeld = card.targets !== undefined;
    let element = lying.get(card.name);
    if (element?.getAttribute("aria-label") !== card.words) {
      element?.remove();
      element = cardElement(card);
      lying.set(card.name, element);
      enter(element, before ? small(isHeld ? null : changed(frame, -1)) : place);
    }
    gone.delete(card.name);
    const isTarget = frame.targets.includes(card.name);
    element.dataset.mark = isTarget ? "target" : card.mark;
    element.dataset.press = card.press ?? "";
    element.dataset.card = isHeld ? card.name : "";
    element.dataset.target = isHeld ? "" : card.name;
    element.classList.toggle("trump", card.name[1] === frame.trump?.suit);
    element.setAttribute("aria-disabled", `${!(card.press || isTarget)}`);
    element.style.zIndex = `${card.mark === "accused" ? 200 : depth}`;
    if (!element.classList.contains("dragged")) put(element, place);
  };

  frame.pairs.forEach((pair, at) => {
    pair.forEach((card, layer) => {
      const place = inPair(/** @type {Place} */ (slots[at]), layer > 0);
      if (card.mark === "accused") {
        Object.assign(place, {
          x: place.x + layer * place.height * 0.3,
          height: place.height * 1.3,
        });
      }
      show(card, place, 2 * at + layer);
    });
  });
  frame.hand.forEach((card, at) => {
    const place = /** @type {Place} */ (places[at]);
    // In rows, a card that stayed lifted would hide the index behind it.
    const lift = isInRows && card.mark === "playable" ? 0 : (LIFTS.get(card.mark) ?? 0);
    show(card, { ...place, y: place.y - lift }, 100 + at);
  });
  showSlots(frame, slots.slice(frame.pairs.length));

  const taker = changed(frame, 1);
  for (const [name, element] of gone) {
    lying.delete(name);
    leave(element, small(taker ?? part("discard")));
  }
  if (taker && before && frame.talon < before.talon && !taker.closest("#me")) {
    const back = make("div", "card back");
    enter(back, small(null));
    leave(back, small(taker));
  }
  before = frame;
}

/** @param {Frame} frame @param {Place[]} places */
function showSlots(frame, places) {
  fill(part("slots"), { slots: frame.slots, places, targets: frame.targets }, ({ slots }) =>
    slots.map((slot, at) => {
      const element = make("button", "slot", icon(slot.icon), slot.words);
      element.dataset.target = slot.name;
      element.dataset.mark = frame.targets.includes(slot.name) ? "target" : "";
      put(element, /** @type {Place} */ (places[at]));
      return element;
    }),
  );
}
