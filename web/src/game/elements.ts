// The elements of index.html.

import { element } from "../dom";
import type { Place } from "./protocol";

export const stage = element("stage", HTMLElement);
export const canvas = element("game", HTMLCanvasElement);

export function put(target: HTMLElement, { x, y, width, height }: Place): void {
  Object.assign(target.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Only if it differs, since a screen reader speaks every change. */
export function setText(target: HTMLElement, words: string): void {
  if (target.textContent !== words) {
    target.textContent = words;
  }
}

/** Keeps one child of `parent` for each item, so that those that stay keep their focus. */
export function mirrorList<Item extends { id: string }, Child extends HTMLElement>(
  parent: HTMLElement,
  create: (item: Item) => Child,
  update: (child: Child, item: Item) => void,
): { children: Map<string, Child>; show(items: Item[]): void } {
  const children = new Map<string, Child>();
  const show = (items: Item[]) => {
    const wanted = new Set(items.map((item) => item.id));
    for (const [id, child] of children) {
      if (!wanted.has(id)) {
        children.delete(id);
        child.remove();
      }
    }
    let previous: Child | undefined;
    for (const item of items) {
      let child = children.get(item.id);
      if (!child) {
        child = create(item);
        parent.insertBefore(child, previous ? previous.nextSibling : parent.firstChild);
        children.set(item.id, child);
      }
      update(child, item);
      previous = child;
    }
  };
  return { children, show };
}
