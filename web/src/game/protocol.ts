// What passes between the page and the game. The other side is in src/web/ and src/platform/browser/.

import { wellFormed } from "../json";
import type { Language } from "../language";

/** In CSS pixels, from the canvas's top left. */
export interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Control {
  id: string;
  label: string;
  place: Place;
}

export interface ButtonView extends Control {
  lit: boolean;
}

/** Of a large board, `cells` has only the part that begins at `top` and `left`. */
export interface Grid {
  rows: number;
  cols: number;
  top: number;
  left: number;
  cells: string[][];
}

export interface FieldView extends Control {
  shape: "number" | "line" | "paragraph";
  text: string;
}

/** An entry of the history. Only the game reads its state, which is empty for one that was typed. */
export interface Address {
  fragment: string;
  state: string;
}

export interface View {
  visit: number;
  address: Address;
  title: string;
  language: Language;
  editing: boolean;
  dialog: boolean;
  unsaved: boolean;
  scale: number;
  status: string;
  banner: string;
  notes: string[];
  news: string;
  board: Place;
  grid: Grid | null;
  buttons: ButtonView[];
  fields: FieldView[];
  focus: string | null;
}

export interface Upload {
  name: string;
  base64: string;
}

export type Message =
  | ({ kind: "address" } & Address)
  | { kind: "dismiss" }
  | { kind: "paste"; text: string }
  | { kind: "files"; files: Upload[]; import: boolean }
  | { kind: "field"; id: string; text: string; done: boolean }
  | { kind: "save"; copy: boolean }
  | { kind: "press"; id: string }
  | { kind: "cell"; row: number; col: number }
  | { kind: "reduced-motion"; on: boolean }
  | { kind: "stored" }
  | { kind: "left-full-screen" }
  | { kind: "font" }
  | { kind: "font-failed" };

/** The game calls these. Those for storage throw when the browser refuses. */
export interface Host {
  opening(): string;
  listen(listener: (json: string) => void): void;
  show(json: string): void;
  fail(reason: string): void;
  siteAddress(): string;
  openJudge(): void;
  setFullScreen(on: boolean): void;
  giveWay(): Promise<void>;
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  mayBeErased(): boolean;
  tryLock(name: string): boolean;
  unlock(name: string): void;
  copy(text: string): void;
  askForPaste(): string | undefined;
  chooseFiles(toImport: boolean): void;
  download(name: string, bytes: Uint8Array): void;
  downloadZip(name: string, paths: string[], texts: string[]): void;
  fetchFont(whole: boolean): void;
  takeFont(bold: boolean): Uint8Array;
}

let listener: ((json: string) => void) | undefined;

export function listen(gameListener: (json: string) => void): void {
  listener = gameListener;
}

export function tell(message: Message): void {
  // Never from inside a call by the game, as when removing a field blurs it.
  queueMicrotask(() => listener?.(JSON.stringify(message, wellFormed)));
}
