// What the Train page and its worker say to each other.

import type { Message, TrainingCommand, TrainingStatus } from '../../generated/worker';

export type Request =
  | { wasm: ArrayBuffer }
  /** `stored` is what an earlier visit left. The result says whether it trains at once. */
  | { start: { game: string; parameters: [string, string][]; stored?: string } }
  | { command: TrainingCommand }
  | { save: true }
  | { ask: { setup: string; codes: Uint8Array } };

export type Reply =
  { status: TrainingStatus } | { id: number; result: unknown } | { id: number; refusal: Message };
