/** A part of the screen. It is built anew when the game or the language changes. */
export interface Widget {
  element: HTMLElement;
  update?: () => void;
}

/** Calls `render` only when `key` has changed, so that an update leaves focus and selection alone. */
export function whenChanged<T>(key: () => T, render: (key: T) => void): () => void {
  let last: { value: T } | undefined;
  return () => {
    const value = key();
    if (last && last.value === value) return;
    last = { value };
    render(value);
  };
}
