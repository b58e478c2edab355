// Which agent made which move, and why, so that a rewind can show it again.

import type { Explanation } from '../generated/worker';

const MAX_KEPT = 500;

export interface Insight {
  /** `reply` is the opponent's move against a person. */
  kind: 'move' | 'reply' | 'hint' | 'thinking';
  agent: string;
  explanation?: Explanation;
}

export class Insights {
  /** By the step at which the move was made. Others can be had by asking the agent again. */
  private readonly kept = new Map<number, Insight>();
  /** The stretches of steps that agents played, each with the agent in the player's seat. */
  private readonly stretches: { from: number; to: number; agent: string }[] = [];

  /** The steps from `from` on are new, and up to `to` they are `agent`'s, if one is given. */
  rewrite(from: number, to: number, agent?: string): void {
    while ((this.stretches.at(-1)?.from ?? -1) >= from) this.stretches.pop();
    const last = this.stretches.at(-1);
    if (last) last.to = Math.min(last.to, from);
    for (const step of this.kept.keys()) if (step >= from) this.kept.delete(step);
    if (agent === undefined) return;
    if (last?.to === from && last.agent === agent) last.to = to;
    else this.stretches.push({ from, to, agent });
  }

  keep(step: number, insight: Insight): void {
    this.kept.set(step, insight);
    const [oldest] = this.kept.keys();
    if (this.kept.size > MAX_KEPT && oldest !== undefined) this.kept.delete(oldest);
  }

  at(step: number): Insight | undefined {
    return this.kept.get(step);
  }

  agentAt(step: number): string | undefined {
    return this.stretches.findLast(({ from, to }) => from <= step && step < to)?.agent;
  }
}
