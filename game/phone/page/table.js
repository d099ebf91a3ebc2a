/** The table around the cards: the seats, the piles, the prompt and the buttons. */
/** @import { Frame, Seat } from "./frame.js" */
import { cardElement, showCards } from "./cards.js";
import { button, fill, icon, image, index, make, part } from "./dom.js";

const BACK = "/art/cards/back-khokhloma.svg";
const MOST_BACKS = 10;

/** @param {Seat} seat @param {number} at */
function plate(seat, at) {
  const face = make(
    "div",
    "face",
    image(seat.picture, "portrait"),
    seat.count > 0 && make("b", "count", `${seat.count}`),
    seat.badge && make("b", "badge", icon(seat.badge)),
    seat.cap && image("/art/cap.svg", "cap"),
    seat.nose > 0 && image("/art/nose.svg", "nose"),
    ...["right", "left"]
      .slice(0, seat.epaulettes)
      .map((side) => image("/art/epaulette.svg", `epaulette ${side}`)),
  );
  face.style.setProperty("--clock", `${seat.clock}turn`);
  face.style.setProperty("--nose", `${seat.nose}`);
  const backs = Math.min(seat.count - seat.cards.length, MOST_BACKS);
  const charms = seat.charms.map((charm) => image(charm.picture, "", charm.words));
  const element = make(
    "div",
    `seat ${seat.awaited ? "awaited" : ""} team-${seat.team}`,
    face,
    make("span", "name", seat.name),
    make("span", "backs", ...Array.from({ length: backs }, () => image(BACK))),
    make("span", `duty ${seat.duty}`, seat.doing),
    seat.points && make("span", "points", seat.points, ...charms),
    seat.cards.length > 0 && make("span", "shown", ...seat.cards.map((card) => index(card))),
  );
  element.dataset.seat = `${at}`;
  return element;
}

/** @param {Frame} frame */
export function showTable(frame) {
  const { seats, viewer, talon, talonWords, turnedUp, trump } = frame;
  const order = seats.map((_, step) => ((viewer ?? 0) + step) % seats.length);
  /** @param {HTMLElement} place @param {number[]} which */
  const seatAll = (place, which) =>
    fill(place, [which, which.map((at) => seats[at])], () =>
      which.map((at) => plate(/** @type {Seat} */ (seats[at]), at)),
    );
  const others = order.filter((at) => at !== viewer);
  part("table").hidden = false;
  part("table").dataset.crowd = others.length > 4 ? "large" : others.length > 2 ? "some" : "few";
  const held = frame.hand.length;
  part("table").dataset.hand = held > 18 ? "huge" : held > 10 ? "long" : "short";
  part("table").classList.toggle("watching", viewer === null);
  seatAll(part("seats"), others);
  seatAll(part("me"), viewer === null ? [] : [viewer]);

  fill(part("talon"), { talon, talonWords, turnedUp, trump }, () => [
    make(
      "span",
      "pile",
      turnedUp && Object.assign(cardElement(turnedUp), { inert: true }),
      talon > (turnedUp ? 1 : 0) && image(BACK),
    ),
    trump && image(trump.picture, "medallion", trump.words),
    trump && make("span", "", talonWords),
  ]);
  part("talon").dataset.mark = frame.targets.includes("TALON") ? "target" : "";
  fill(part("discard"), Math.min(frame.discard, 3), (count) =>
    Array.from({ length: count }, () => image(BACK)),
  );
  fill(part("tools"), frame.tools, (knobs) => knobs.map(button));
  fill(part("moves"), frame.moves, (knobs) => knobs.map(button));
  fill(part("room"), frame.room, (words) => [words]);
  fill(part("hand"), frame.watching, (words) => [words]);
  fill(part("cue"), frame.cue, ({ words, tone }) => [words && make("span", tone, words)]);
  showCards(frame);
}
