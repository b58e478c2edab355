// What the page and the agents' worker say to each other.

import type { Message, Question, Slice } from '../../generated/worker';

/** A move from an agent, a panel's query, an agent's whole game or, with none, the step that decided the game. */
export interface Work {
  question?: Question;
  query?: object;
  playOut?: string;
}

export interface Job {
  id: number;
  /** Present when the match is not the one that the worker has. */
  setup?: string;
  /** The position to think about is the one that `codes` reach from step `from`. */
  from: number;
  codes: Uint8Array;
  work: Work;
}

/** Any request ends the job before it. */
export type Request =
  { wasm: ArrayBuffer } | { file: string; bytes: ArrayBuffer } | { job: Job } | { cancel: true };

/** To a question, the `report` is an `Answer`. */
export type Reply = ({ id: number } & Slice) | { id: number; refusal: Message } | { crash: string };
