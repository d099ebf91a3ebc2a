/** The line to the host: what this phone remembers, its requests, and its stream of frames. */
/** @import { Frame, Reply } from "./frame.js" */

const SILENCE = 6000;
const PING = 3000;

/** A scanned link may open in a browser that forgets, so the address remembers too. */
export const memory = {
  /** @param {string} name */
  get(name) {
    const fragment = new URLSearchParams(location.hash.slice(1));
    return fragment.get(name) ?? storage()?.getItem(name) ?? "";
  },
  /** @param {string} name @param {string} value */
  set(name, value) {
    const fragment = new URLSearchParams(location.hash.slice(1));
    fragment.set(name, value);
    history.replaceState(null, "", `#${fragment}`);
    storage()?.setItem(name, value);
  },
};

function storage() {
  try {
    return localStorage;
  } catch {
    return null; // The browser forbids it.
  }
}

/** @param {string} path @param {object} body */
function post(path, body, patience = SILENCE) {
  const signal = AbortSignal.timeout(patience);
  return fetch(path, { method: "POST", body: JSON.stringify(body), signal });
}

/**
 * Throws if the host does not answer.
 * @param {"/hello" | "/join"} path
 * @returns {Promise<Reply>}
 */
export async function call(path, more = {}, patience = SILENCE) {
  const token = /^[0-9a-f]{64}$/.test(memory.get("s")) ? memory.get("s") : null;
  const known = { key: memory.get("i").slice(0, 99), token, language: memory.get("l").slice(0, 9) };
  return (await post(path, { ...known, ...more }, patience)).json();
}

export class Stream {
  /** @type {[number, number]} */
  #moment = [0, 0];
  #heardAt = Date.now();
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #token;
  #source;
  #timer;
  #lost;

  /**
   * @param {string} token
   * @param {(frame: Frame) => void} show
   * @param {(elsewhere: boolean) => void} lost
   */
  constructor(token, show, lost) {
    this.#token = token;
    this.#lost = lost;
    this.#source = new EventSource(`/events?token=${token}`);
    this.#source.onerror = () => this.#lose(false);
    this.#source.onmessage = (event) => {
      this.#heardAt = Date.now();
      /** @type {Frame | { elsewhere: true } | null} */
      const news = JSON.parse(event.data);
      if (news && "elsewhere" in news) this.#lose(true);
      else if (news) {
        this.#moment = news.moment;
        if (news.over) this.close();
        show(news);
      }
    };
    this.#timer = setInterval(() => this.check(), PING);
  }

  /** A locked screen kills a connection without a word. */
  check() {
    if (Date.now() - this.#heardAt > SILENCE) this.#lose(false);
    else if (!document.hidden) this.send("ping");
  }

  /** Gestures arrive in the order in which they were made. @param {string} gesture */
  send(gesture, more = {}) {
    const body = { do: gesture, token: this.#token, moment: this.#moment, ...more };
    this.#sending = this.#sending
      .then(() => (this.#source.readyState === EventSource.CLOSED ? null : post("/do", body)))
      .catch(() => this.#lose(false));
  }

  close() {
    this.#source.close();
    this.#lost = () => {};
    clearInterval(this.#timer);
  }

  /** @param {boolean} elsewhere */
  #lose(elsewhere) {
    const lost = this.#lost;
    this.close();
    lost(elsewhere);
  }
}
