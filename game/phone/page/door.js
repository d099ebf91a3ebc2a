/** The forms by which a phone comes in. */
/** @import { Form, Words } from "./frame.js" */
import { image, make, part } from "./dom.js";
import { call, memory } from "./link.js";

const CLAIM_PATIENCE = 70_000;

/** @param {string} words @param {Record<string, string | number>} more */
function input(words, more) {
  const element = make("input", "");
  Object.assign(element, { placeholder: words }, more);
  element.setAttribute("aria-label", words);
  return element;
}

/** @param {string} words @param {string} accent @param {() => void} run */
function choice(words, accent, run) {
  return Object.assign(make("button", `knob ${accent}`, words), { type: "button", onclick: run });
}

/** @param {...Node} children */
function open(...children) {
  part("door").replaceChildren(...children);
  part("door").hidden = false;
}

/** @param {string} words @param {string} answer @param {() => void} run */
export function showNotice(words, answer, run) {
  open(make("div", "board", make("h1", "", words), choice(answer, "red", run)));
}

/**
 * @param {Form} form
 * @param {string} problem
 * @param {Words} words
 * @param {{ greet: () => void, sit: (token: string) => void }} next
 */
export function showForm(form, problem, words, next) {
  const note = make("p", "problem", problem);
  note.setAttribute("role", "alert");
  const board = make("form", "board", image(form.logo, "logo"), make("h1", "", form.title));
  const submit = make("button", "knob red", form.submit);
  let accept;
  if (form.seat) {
    const { seat } = form;
    const name = input(seat.name, { maxLength: seat.longest, value: memory.get("n") });
    const password = input(seat.password, { type: "password", maxLength: 64 });
    const faces = seat.faces.map((face, value) => ({
      ...face,
      radio: input(face.words, { type: "radio", name: "face", value: `${value}` }),
    }));
    const free = faces.filter((face) => !face.taken);
    const first = free[Math.floor(Math.random() * free.length)] ?? faces[0];
    if (first) first.radio.checked = true;

    const join = async (more = {}) => {
      memory.set("n", name.value);
      const avatar = faces.findIndex((face) => face.radio.checked);
      const wishes = { name: name.value, avatar, password: password.value, ...more };
      board.inert = true;
      note.textContent = "claim" in more ? words.asking : "";
      const reply = await call("/join", wishes, CLAIM_PATIENCE).catch(() => null);
      board.inert = false;
      if (reply?.token) next.sit(reply.token);
      else note.textContent = reply?.problem ?? words.offline;
    };
    accept = join;
    board.append(
      ...seat.claims.map((each) => choice(each.words, "gold", () => join({ claim: each.player }))),
      name,
      make(
        "div",
        "faces",
        ...faces.map((face) => make("label", "", face.radio, image(face.picture))),
      ),
      ...(seat.password ? [password] : []),
      note,
      make(
        "div",
        "pair",
        submit,
        choice(seat.watch, "plain", () => join({ watch: true })),
      ),
    );
  } else {
    const code = input(form.code ?? "", { inputMode: "numeric", maxLength: 12 });
    accept = () => {
      memory.set("i", code.value);
      next.greet();
    };
    board.append(code, note, submit);
  }
  board.onsubmit = (event) => {
    event.preventDefault();
    accept();
  };
  open(board);
}
