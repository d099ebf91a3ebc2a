/** Taps and drags, each sent to the host as the name of a button, a card or a place. */
/** @import { Frame } from "./frame.js" */
import { lying, put, showCards } from "./cards.js";
import { centre, part } from "./dom.js";

const DRAG_STARTS = 12;

/** @param {string} name */
const placeOf = (name) => document.querySelector(`[data-target="${name}"]`);

/**
 * The place under the point, or else the nearest; an attack is passed on only in its own slot.
 * @param {string[]} targets
 * @param {{ x: number, y: number }} point
 */
function aimed(targets, { x, y }) {
  const places = targets.map((name) => {
    const element = placeOf(name) ?? part("field");
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const middle = centre(element);
    const isUnder = left < x && x < right && top < y && y < bottom;
    const rank = isUnder ? 0 : element.matches(".slot, #talon") ? 2 : 1;
    return { name, rank, distance: Math.hypot(middle.x - x, middle.y - y) };
  });
  places.sort((one, other) => one.rank - other.rank || one.distance - other.distance);
  return places[0]?.name ?? "FIELD";
}

/** The card to whose left one lands in the hand. @param {Frame} frame @param {string} name @param {{ x: number, y: number }} point */
function neighbour(frame, name, { x, y }) {
  const others = frame.hand
    .filter((card) => card.name !== name)
    .map((card) => ({ name: card.name, ...centre(lying.get(card.name) ?? part("hand")) }));
  const distances = others.map((card) => Math.hypot(card.x - x, card.y - y));
  const at = distances.indexOf(Math.min(...distances));
  return others[x < (others[at]?.x ?? 0) ? at : at + 1]?.name ?? null;
}

/**
 * @param {() => Frame | undefined} latest
 * @param {(gesture: string, more: object) => void} send
 */
export function listen(latest, send) {
  let wasDragged = false;

  addEventListener("click", (event) => {
    const touched = /** @type {Element} */ (event.target).closest("button");
    const { knob, card, target } = touched?.dataset ?? {};
    if (knob) send("push", { button: knob });
    else if (card && !(wasDragged && event.detail)) send("tap", { card });
    else if (target && touched?.dataset.mark === "target") send("put", { target });
  });

  part("write").onsubmit = (event) => {
    const line = /** @type {HTMLInputElement} */ (part("line"));
    event.preventDefault();
    send("write", { text: line.value });
    line.value = "";
  };

  part("cards").onpointerdown = (down) => {
    const element = /** @type {Element} */ (down.target).closest("button");
    const name = element?.dataset.card;
    if (!element || !name || !down.isPrimary) return;
    const start = centre(element);
    const height = element.offsetHeight;
    const targets = () => latest()?.hand.find((card) => card.name === name)?.targets ?? [];
    /** @param {PointerEvent} event */
    const held = (event) => ({
      x: start.x + event.clientX - down.clientX,
      y: start.y + event.clientY - down.clientY,
    });
    wasDragged = false;
    element.setPointerCapture(down.pointerId);
    element.classList.add("pressed");

    element.onpointermove = (event) => {
      const { x, y } = held(event);
      wasDragged ||= Math.hypot(x - start.x, y - start.y) > DRAG_STARTS;
      if (!wasDragged) return;
      element.classList.replace("pressed", "dragged");
      element.style.zIndex = "300";
      put(element, { x, y, height, turn: 0 });
      for (const target of targets()) (placeOf(target) ?? part("field")).classList.add("lit");
    };
    element.onpointerup = element.onpointercancel = (event) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      element.classList.remove("pressed", "dragged");
      for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
      const frame = latest();
      if (!frame || !wasDragged) return;
      const point = held(event);
      if (event.type === "pointerup" && point.y < part("hand").getBoundingClientRect().top) {
        send("put", { card: name, target: aimed(targets(), point) });
      } else {
        if (event.type === "pointerup")
          send("slide", { card: name, before: neighbour(frame, name, point) });
        showCards(frame);
      }
    };
  };
}
