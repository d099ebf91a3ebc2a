/** Gets this phone its seat, keeps it connected, and shows each frame. */
/** @import { Frame, Words } from "./frame.js" */
import { part } from "./dom.js";
import { showForm, showNotice } from "./door.js";
import { playEffects } from "./effects.js";
import { listen } from "./gestures.js";
import { call, memory, Stream } from "./link.js";
import { showBanner, showPane } from "./pane.js";
import { showTable } from "./table.js";

const RETRY = 1000;

/** @type {Words} */
let words = { offline: "", elsewhere: "", resume: "", asking: "" };
/** @type {Stream | undefined} */
let stream;
/** @type {Frame | undefined} */
let latest;

async function greet() {
  const reply = await call("/hello").catch(() => null);
  if (!reply) {
    lose(false);
    return;
  }
  words = reply.words ?? words;
  document.documentElement.lang = reply.language ?? "";
  if (reply.token) sit(reply.token);
  else if (reply.form) {
    showBanner(null);
    showForm(reply.form, reply.problem ?? "", words, { greet, sit });
  }
}

/** @param {string} token */
function sit(token) {
  memory.set("s", token);
  stream?.close();
  stream = new Stream(token, show, lose);
}

/** @param {boolean} elsewhere */
function lose(elsewhere) {
  if (elsewhere) showNotice(words.elsewhere, words.resume, greet);
  else {
    showBanner({ words: words.offline, rings: false, knobs: [] });
    setTimeout(greet, RETRY);
  }
}

/** @param {Frame} frame */
function show(frame) {
  if (frame.language !== document.documentElement.lang) {
    document.documentElement.lang = frame.language;
    memory.set("l", frame.language);
    call("/hello").then(
      (reply) => Object.assign(words, reply.words),
      () => {},
    );
  }
  latest = frame;
  part("door").hidden = true;
  showTable(frame);
  showPane(frame.pane);
  showBanner(frame.banner);
  playEffects(frame.effects);
}

listen(
  () => latest,
  (gesture, more) => stream?.send(gesture, more),
);
new ResizeObserver(() => latest && showTable(latest)).observe(part("table"));
document.addEventListener("visibilitychange", () => stream?.check());
addEventListener("pageshow", () => stream?.check());
addEventListener("hashchange", () => location.reload());
greet();
