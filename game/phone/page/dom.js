/** Making and updating elements. Text goes in only as text. */
/** @import { Face, Knob } from "./frame.js" */

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | false | null)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @param {string} src */
export function image(src, className = "", alt = "") {
  return Object.assign(make("img", className), { src, alt, draggable: false });
}

/** Icons are white, and take the colour of the text around them. @param {string} src */
export function icon(src) {
  const element = make("i", "icon");
  element.style.setProperty("--icon", `url("${src}")`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element only when its data has changed, so that nothing is replaced under a finger.
 * @template Data
 * @param {Element} element
 * @param {Data} data
 * @param {(data: Data) => (Node | string | false | null)[]} build
 */
export function fill(element, data, build) {
  const json = JSON.stringify(data);
  if (shown.get(element) === json) return false;
  shown.set(element, json);
  element.replaceChildren(...build(data).flatMap((child) => child || []));
  return true;
}

/** @param {Knob} knob */
export function button(knob) {
  const element = make(
    "button",
    `knob ${knob.accent} ${knob.advised ? "advised" : ""}`,
    knob.picture && image(knob.picture),
    knob.icon && icon(knob.icon),
    make("span", "words", knob.words),
    knob.detail && make("small", "", knob.detail),
  );
  element.setAttribute("aria-label", knob.words);
  element.dataset.knob = knob.id;
  element.disabled = !knob.enabled;
  return element;
}

/** A card's rank and suit, as in its corner. @param {Face} face */
export function index(face, className = "chip") {
  const rank = make("b", face.index.length > 1 ? "wide" : "", face.index);
  const element = make("span", className, rank, image(`/art/cards/suit-${face.name[1]}.svg`));
  element.style.color = face.ink;
  return element;
}

/** @param {Element} element */
export function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
