// Letter keys go by their place, so that they work on every layout, and WASD keeps its shape.

const PUNCTUATION: Record<string, string | undefined> = { Comma: ',', Period: '.' };
const ARROWS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** What is printed on this keyboard, by place. Only Chromium tells, and not to a frame. */
let printed: ReadonlyMap<string, string> | undefined;
type Keyboard = { getLayoutMap(): Promise<typeof printed> };
if (window === window.top)
  (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap().then(
    (map) => (printed = map),
    () => undefined,
  );

/** The name that the key in this place has on a US keyboard. */
export function keyOf({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): string | undefined {
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const placed = /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? PUNCTUATION[code] ?? typed;
  if (!ctrlKey && !metaKey) return key === '?' ? key : placed;
  // As in every other program, these follow the letter where there is a Latin one.
  return { z: shiftKey ? 'Redo' : 'Undo', y: 'Redo' }[/^[a-z]$/.test(typed) ? typed : placed];
}

/** What a person sees on that key. */
export function capOf(key: string): string {
  const code = Object.keys(PUNCTUATION).find((code) => PUNCTUATION[code] === key);
  return ARROWS[key] ?? (printed?.get(code ?? `Key${key.toUpperCase()}`) ?? key).toUpperCase();
}
