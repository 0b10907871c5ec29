// The page's side of app/view.py, which says what each field means.

export type Cell = [x: number, y: number];
export type Shape = "square" | "hex";
export type Wish = Record<string, unknown>;
export type Gesture = "tap" | "enter" | "flag" | "round";

export interface Action {
  label: string;
  detail?: string;
  to?: string;
  wish?: Wish;
  kind?: "check" | "radio";
  on?: boolean;
  strong?: boolean;
  disabled?: boolean;
}

export interface Menu {
  label: string;
  groups: Action[][];
}

export type MarkKind = "number" | "safe" | "mine" | "unflag" | "guess";

export interface Chance {
  shade: number;
  label: string;
  words: string;
}

export interface BoardView {
  shape: Shape;
  width: number;
  height: number;
  cells: string;
  marks: { cell: Cell; kind: MarkKind }[];
  letters: { cell: Cell; letter: string }[];
  start?: Cell;
  played?: Cell;
  reach?: string;
  odds?: { chances: Chance[]; cells: number[] };
}

export interface Note {
  title: string;
  text: string;
  places: string;
  actions: Action[];
  steps?: { text: string; cells: Cell[] }[];
}

export interface Field {
  name: string;
  label: string;
  kind: "number" | "radio" | "paste";
  value: string;
  help?: string;
  options?: [value: string, label: string][];
}

export interface Day {
  day: number;
  state: "cleared" | "late" | "open" | "future";
  today: boolean;
  words: string;
  to?: string;
}

interface Labelled<Type> {
  type: Type;
  label: string;
}

export interface Words {
  type: "heading" | "text" | "aside" | "owl";
  text: string;
}

export interface Points {
  type: "points";
  items: string[];
}

export interface Actions extends Labelled<"entries" | "buttons" | "choice"> {
  actions: Action[];
  ornament?: BoardView;
}

export interface Table extends Labelled<"table"> {
  head: string[];
  rows: (string | Action)[][];
}

export interface Figure extends Labelled<"figure"> {
  board: BoardView;
}

export interface Form {
  type: "form";
  fields: Field[];
  submit: Action;
  changed?: Wish;
  upload?: Upload;
}

export interface Upload extends Labelled<"upload"> {
  wish: Wish;
  limit: number;
  too_big: string;
}

export interface Copy extends Labelled<"copy"> {
  text: string;
  link?: boolean;
}

export interface Plot extends Labelled<"plot"> {
  words: string;
  heights: number[];
  helped: boolean[];
  ticks: [height: number, label: string][];
}

export interface Calendar extends Labelled<"calendar"> {
  head: string[];
  weeks: (Day | null)[][];
  actions: Action[];
}

export type Block =
  Words | Points | Actions | Table | Figure | Form | Upload | Copy | Plot | Calendar;

export interface PageScreen {
  kind: "page";
  place: string;
  title: string;
  dateline?: string;
  back?: Action;
  blocks: Block[];
  foot: Action[];
}

export interface Clock {
  milliseconds: number;
  running: boolean;
  style: "seconds" | "minutes";
}

export interface BoardScreen {
  kind: "board";
  place: string;
  title: string;
  subject: string;
  revision: string;
  status: "ready" | "playing" | "won" | "lost";
  playable: boolean;
  may_turn: boolean;
  board: BoardView;
  counter: { number: number; label: string };
  clock: Clock | null;
  note: Note;
  top: (Menu | Action)[];
  bar: (Menu | Action)[];
  keys: Record<string, Action>;
  words: Record<string, string>;
}

export type Screen = PageScreen | BoardScreen;

export interface Sheet {
  name: string;
  title: string;
  blocks: Block[];
}

export interface Dealing {
  text: string;
  progress: number;
  carry_on: Wish;
  stop: Action;
}

export interface Answer {
  error?: string;
  screen?: Screen;
  preferences?: { theme: "device" | "light" | "dark"; long_press: number | null };
  sheet?: Sheet;
  helps?: Record<string, string>;
  stale?: boolean;
  dealing?: Dealing;
  say?: string;
  message?: string;
  notice?: string;
  download?: { name: string; text: string };
}
