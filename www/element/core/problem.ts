import type { Message } from '../../generated/page';

/** A failure with a message for people. The wasm modules throw the bare message. */
export class Problem extends Error {
  readonly said: Message;

  constructor(key: string, args: Message['args'] = {}) {
    super(key);
    this.said = { key, args };
  }
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'key' in value && 'args' in value;
}

export function messageOf(error: unknown): Message {
  if (error instanceof Problem) return error.said;
  return isMessage(error) ? error : { key: 'error-unexpected', args: { detail: String(error) } };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function isFailedDownload(error: unknown): boolean {
  return messageOf(error).key.startsWith('error-download');
}

/** A user's text, cut short so that a pasted file cannot become the error message. */
export function excerpt(text: string): string {
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
}
