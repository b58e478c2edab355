// The language and the theme. A page needs them before any Rust has loaded, so they are the two
// values that do not go through the store.

export const LOOKS = ['lang', 'theme'];
const VERSION = 1;

/** Empty where none is stored. */
export function readLook(name: string): string {
  try {
    const text = localStorage.getItem(`agent-arcade:${name}`) ?? '{}';
    const { version, value } = JSON.parse(text) as Record<string, unknown>;
    return version === VERSION && typeof value === 'string' ? value : '';
  } catch {
    return '';
  }
}

export function writeLook(name: string, value: string): void {
  try {
    const text = JSON.stringify({ version: VERSION, saved: Date.now(), value });
    localStorage.setItem(`agent-arcade:${name}`, text);
  } catch {
    // It then lasts for as long as the address has it.
  }
}
