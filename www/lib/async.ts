/** A download that has sent nothing for this long is not coming. */
export const STALL_MS = 12_000;

/** For a small download that cannot be watched or stopped. */
export function inTime<T>(download: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    download.then(resolve, reject);
    setTimeout(() => reject(new DOMException('', 'TimeoutError')), STALL_MS);
  });
}

/** Remembers a success. After a failure, the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= load();
    result.catch(() => (result = undefined));
    return result;
  };
}

/** The same, for each name. */
export function onceEach<T>(load: (name: string) => Promise<T>): (name: string) => Promise<T> {
  const loads: Record<string, () => Promise<T>> = {};
  return (name) => (loads[name] ??= once(() => load(name)))();
}

/** Waits, unless the signal is or becomes aborted: then it rejects. */
export async function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds > 0 && !signal.aborted) {
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      const timer = setTimeout(wake, milliseconds);
      signal.addEventListener('abort', wake);
    });
  }
  signal.throwIfAborted();
}
