/** Runs requests that need an agent one after the other, until they are all called off at once. */
export class Commands {
  private readonly controller = new AbortController();
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly onIdle: () => void) {}

  get isIdle(): boolean {
    return this.waiting === 0;
  }

  run<T>(command: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.controller;
    this.waiting++;
    const result = this.last
      .then(() => {
        signal.throwIfAborted();
        return command(signal);
      })
      .finally(() => {
        if (--this.waiting === 0 && !signal.aborted) this.onIdle();
      });
    this.last = result.catch(() => undefined);
    return result;
  }

  cancel(): void {
    this.controller.abort();
  }
}
