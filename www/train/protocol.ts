// What the Train page and its worker say to each other.

import type { Cell, Message, TrainingReport, TrainingScene } from '../generated/worker';

export type Command =
  | { wasm: ArrayBuffer }
  /** `stored` is what an earlier visit left. */
  | { start: { game: string; parameters: [string, string][]; stored?: string; earlier?: string } }
  | { open: { name: string; text: string } }
  | { set: [string, string] }
  /** Up to so many episodes in all, or else to the end of a run. */
  | { run: { until?: number } }
  | { pause: true }
  | { slow: boolean }
  | { undo: true }
  | { focus: Cell }
  | { save: true }
  | { ask: { setup: string; codes: Uint8Array } };

export interface Status {
  report: TrainingReport;
  isRunning: boolean;
  /** There is a learner from before the last new start. */
  canUndo: boolean;
  /** Only where it has changed. */
  scene?: TrainingScene;
  /** The learner's file, now and then. */
  file?: string;
  /** The file of the one before it, where the scene has changed. */
  earlier?: string;
}

export type Reply =
  { status: Status } | { id: number; result: unknown } | { id: number; refusal: Message };
