// What the game replies to each message. `src/host/page/message.rs` defines it.

/** A place in the game's memory. */
export interface Span {
  at: number;
  length: number;
}

export interface Frame {
  pixels: Span;
  width: number;
  height: number;
  top: number;
}

export interface Sound {
  samples: Span;
  rate: number;
}

export interface Texts {
  lang: string;
  title: string;
  name: string;
  copy_prompt: string;
  paste_prompt: string;
  copy: string;
  open: string;
  close: string;
}

export interface Place {
  depth: number;
  bookmark: object | null;
}

/** The left, top, width and height, in pixels of the picture. */
export type Area = [number, number, number, number];

export interface MirroredButton {
  id: string;
  name: string;
  area: Area;
  shortcut: string | null;
  is_enabled: boolean;
  is_on: boolean | null;
  is_hotspot: boolean;
}

export interface Board {
  label: string;
  area: Area;
  rows: string[][];
  here: [number, number];
  help: string;
  notes: string[];
}

/** `src/host/page/mirror.rs` defines this. */
export interface Mirror {
  size: [number, number];
  layer: string;
  is_dialog: boolean;
  heading: string;
  status: string[];
  texts: string[];
  buttons: MirroredButton[];
  focus: number | null;
  board: Board | null;
}

export interface Reply {
  is_used: boolean;
  wake_in: number | null;
  frame: Frame | null;
  mirror: Mirror | null;
  spoken: string[];
  is_new_speech: boolean;
  sound: Sound | null;
  store: Record<string, string | null> | null;
  persist: boolean;
  advised: boolean;
  download: [string, string] | null;
  copy: string | null;
  share: string | null;
  paste: boolean;
  choose_file: boolean;
  read_file: boolean;
  full_screen: boolean | null;
  typing: string | null;
  place: Place;
  texts: Texts;
  trace: string[];
}

/** The exports of the WebAssembly module, from `src/host/page/exports.rs`. */
export interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  handle(messageLength: number): number;
  reply_length(): number;
  panic_message(): number;
  panic_message_length(): number;
}
