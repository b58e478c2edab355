/** The steady beat of a game that a person steers. */
export class Clock {
  private timer?: number;
  private due = 0;

  /** `tick` plays a step, and gives the milliseconds until the next, or nothing to stop. */
  constructor(private readonly tick: () => number | undefined) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  start(): void {
    if (this.isRunning) return;
    this.due = performance.now();
    this.beat();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private beat(): void {
    const interval = this.tick();
    if (interval === undefined) return this.stop();
    // After a hiccup it does not hurry to catch up, which would kill the player.
    const now = performance.now();
    this.due = Math.max(this.due + interval, now + interval / 2);
    this.timer = window.setTimeout(() => this.beat(), this.due - now);
  }
}
