/** What the host sends. `game/phone/frames.py` and `forms.py` make it. */

export type Accent = "plain" | "red" | "gold";

export interface Face {
  name: string;
  words: string;
  index: string;
  ink: string;
  court: boolean;
}

export interface Card extends Face {
  mark: "" | "chosen" | "queued" | "advised" | "dim" | "waits" | "playable" | "accused";
  /** In the hand: what a tap does, and where the card may be dragged. */
  press?: string;
  targets?: string[];
}

export interface Knob {
  id: string;
  words: string;
  icon: string;
  accent: Accent;
  enabled: boolean;
  picture: string;
  detail: string;
  advised?: boolean;
}

export interface Seat {
  name: string;
  picture: string;
  count: number;
  duty: string;
  doing: string;
  awaited: boolean;
  team: number | null;
  badge: string;
  cap: boolean;
  epaulettes: number;
  nose: number;
  clock: number;
  cards: Face[];
  points: string;
  charms: { picture: string; words: string }[];
}

export interface Row {
  words: string;
  detail: string;
  picture: string;
  accent: Accent;
  trinkets: string[];
  cards: Face[];
}

export interface Pane {
  title: string;
  fools: string[];
  notes: string[];
  rows: Row[];
  tiles: Knob[];
  knobs: Knob[];
  field: string;
  close: Knob | null;
}

export interface Effect {
  sound?: string;
  buzz?: boolean;
  seat?: number;
  says?: string;
  verdict?: string;
  damning?: boolean;
  award?: string;
  toast?: string;
}

export interface Frame {
  language: string;
  moment: [number, number];
  over: boolean;
  seats: Seat[];
  viewer: number | null;
  talon: number;
  talonWords: string;
  turnedUp: Face | null;
  trump: { suit: string; picture: string; words: string } | null;
  discard: number;
  room: string;
  watching: string;
  pairs: Card[][];
  hand: Card[];
  targets: string[];
  slots: { name: string; icon: string; words: string }[];
  cue: { words: string; tone: string };
  moves: Knob[];
  tools: Knob[];
  banner: { words: string; rings: boolean; knobs: Knob[] } | null;
  pane: Pane | null;
  effects: Effect[];
}

export interface Form {
  logo: string;
  title: string;
  submit: string;
  code?: string;
  seat?: {
    name: string;
    longest: number;
    faces: { picture: string; words: string; taken: boolean }[];
    password: string;
    watch: string;
    claims: { player: number; words: string }[];
  };
}

export interface Words {
  offline: string;
  elsewhere: string;
  resume: string;
  asking: string;
}

export interface Reply {
  language?: string;
  words?: Words;
  token?: string;
  form?: Form;
  problem?: string;
}

export interface Place {
  x: number;
  y: number;
  height: number;
  turn: number;
}
