// The page's side of app/view.py, which says what each field means. A test holds them alike.

export type Cell = [number, number];
export type Shape = "square" | "hex";
export type Wish = Record<string, unknown>;
export type Block =
  Words | Points | Actions | Table | Figure | Form | Upload | Copy | Plot | Calendar;
export type Screen = PageScreen | BoardScreen;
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

export interface Mark {
  cell: Cell;
  kind: "number" | "safe" | "mine" | "unflag" | "guess";
}

export interface Letter {
  cell: Cell;
  letter: string;
}

export interface Chance {
  shade: number;
  label: string;
  words: string;
}

export interface Odds {
  chances: Chance[];
  cells: number[];
}

export interface BoardView {
  shape: Shape;
  width: number;
  height: number;
  cells: string;
  marks: Mark[];
  letters: Letter[];
  start?: Cell;
  played?: Cell;
  reach?: string;
  odds?: Odds;
}

export interface NoteStep {
  text: string;
  cells: Cell[];
}

export interface Note {
  title: string;
  text: string;
  places: string;
  actions: Action[];
  steps?: NoteStep[];
}

export interface Words {
  type: "heading" | "text" | "aside" | "owl";
  text: string;
}

export interface Points {
  type: "points";
  items: string[];
}

export interface Actions {
  type: "entries" | "buttons" | "choice";
  label: string;
  actions: Action[];
  ornament?: BoardView;
}

export interface Table {
  type: "table";
  label: string;
  head: string[];
  rows: (string | Action)[][];
}

export interface Figure {
  type: "figure";
  label: string;
  board: BoardView;
}

export interface Field {
  name: string;
  label: string;
  kind: "number" | "radio" | "paste";
  value: string;
  help?: string;
  options?: [string, string][];
}

export interface Form {
  type: "form";
  fields: Field[];
  submit: Action;
  changed?: Wish;
  upload?: Upload;
}

export interface Upload {
  type: "upload";
  label: string;
  wish: Wish;
  limit: number;
  too_big: string;
}

export interface Copy {
  type: "copy";
  label: string;
  text: string;
  link?: boolean;
}

export interface Plot {
  type: "plot";
  label: string;
  words: string;
  heights: number[];
  helped: boolean[];
  ticks: [number, string][];
}

export interface Day {
  day: number;
  state: "cleared" | "late" | "open" | "future";
  today: boolean;
  words: string;
  to?: string;
}

export interface Calendar {
  type: "calendar";
  label: string;
  head: string[];
  weeks: (Day | null)[][];
  actions: Action[];
}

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

export interface Counter {
  number: number;
  label: string;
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
  counter: Counter;
  clock: Clock | null;
  note: Note;
  top: (Menu | Action)[];
  bar: (Menu | Action)[];
  keys: Record<string, Action>;
  words: Record<string, string>;
}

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

export interface Download {
  name: string;
  text: string;
}

export interface Preferences {
  theme: "device" | "light" | "dark";
  long_press: number | null;
}

export interface Answer {
  error?: string;
  screen?: Screen;
  preferences?: Preferences;
  sheet?: Sheet;
  helps?: Record<string, string>;
  stale?: boolean;
  dealing?: Dealing;
  say?: string;
  message?: string;
  notice?: string;
  download?: Download;
}
