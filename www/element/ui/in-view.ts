// Keeps the lit lines of a list in view, and scrolls nothing but that list.

import { ref } from 'lit-html/directives/ref.js';

const followed = new WeakMap<Element, unknown>();
const observer = new ResizeObserver((entries) => entries.forEach(({ target }) => reveal(target)));

function reveal(list: Element): void {
  if (!list.isConnected) {
    followed.delete(list);
    return observer.unobserve(list);
  }
  list.scrollTop = 0;
  const lit = [...list.querySelectorAll('[aria-current]')].map((row) =>
    row.getBoundingClientRect(),
  );
  const [first, last, { top }] = [lit[0], lit.at(-1), list.getBoundingClientRect()];
  if (first && last)
    list.scrollTop = Math.min(first.top - top, last.bottom - top - list.clientHeight + 2);
}

/** For an element that scrolls. Until `step` changes, a reader may scroll it away. */
export function keepLitInView(step: unknown): unknown {
  return ref((list) => {
    if (!list || followed.get(list) === step) return;
    if (!followed.has(list)) observer.observe(list);
    followed.set(list, step);
    // Once the drawing is done.
    queueMicrotask(() => reveal(list));
  });
}
