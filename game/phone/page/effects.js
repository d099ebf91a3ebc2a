/** What happens only once: a sound, a buzz, a bubble, a verdict or a toast. */
/** @import { Effect } from "./frame.js" */
import { centre, make, part } from "./dom.js";

/** @type {Effect} */
export const RING = { sound: "/sounds/turn-1.wav", buzz: true };
const MOST_TOASTS = 3;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

// A browser lets sound begin only under a finger.
addEventListener("click", () => {
  audio ??= new AudioContext();
  audio.resume();
});

/** @param {AudioContext} context @param {string} url */
async function sound(context, url) {
  const loading =
    sounds.get(url) ??
    fetch(url).then(async (response) => context.decodeAudioData(await response.arrayBuffer()));
  sounds.set(url, loading);
  const source = context.createBufferSource();
  source.buffer = await loading;
  source.connect(context.destination);
  source.start();
}

/** It goes when its animation ends. @param {HTMLElement} parent @param {HTMLElement} element */
function flash(parent, element) {
  element.onanimationend = () => element.remove();
  parent.append(element);
  return element;
}

/** @param {HTMLElement} element @param {Element | null} anchor */
function over(element, anchor, drop = 0) {
  const { x, y } = centre(anchor ?? part("field"));
  const half = flash(part("effects"), element).offsetWidth / 2 + 4;
  element.style.left = `${Math.min(Math.max(x, half), innerWidth - half)}px`;
  element.style.top = `${y + drop}px`;
}

/** @param {Effect[]} effects */
export function playEffects(effects) {
  let awards = 0;
  for (const effect of effects) {
    const url = effect.sound;
    if (url && audio?.state === "running") sound(audio, url).catch(() => sounds.delete(url));
    if (effect.buzz && audio) navigator.vibrate?.(120);
    if (effect.says) {
      const face = document.querySelector(`[data-seat="${effect.seat}"] .face`);
      over(make("p", "bubble", effect.says), face, face?.closest("#me") ? -44 : 44);
    }
    if (effect.verdict) {
      over(
        make("p", `verdict ${effect.damning ? "damning" : ""}`, effect.verdict),
        part("cue"),
        -20,
      );
    }
    if (effect.award) over(make("p", "award", effect.award), part("room"), -30 * awards++);
    if (effect.toast) {
      flash(part("toasts"), make("p", "", effect.toast));
      if (part("toasts").childElementCount > MOST_TOASTS) part("toasts").firstChild?.remove();
    }
  }
}
