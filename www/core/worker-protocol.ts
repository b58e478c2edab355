// What the page and the agents' worker say to each other.

import type { Answer, Message, Question } from '../generated/worker';

export interface Job {
  id: number;
  /** Present when the match is not the one that the worker has. */
  setup?: string;
  /** The position to think about is the one that `codes` reach from step `from`. */
  from: number;
  codes: Uint8Array;
  question: Question;
}

/** Any request ends the job before it. */
export type Request = { wasm: ArrayBuffer } | { job: Job } | { cancel: true };

export type Reply =
  { id: number; answer: Answer } | { id: number; refusal: Message } | { crash: string };
