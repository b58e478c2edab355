// The public face of <agent-arcade>.

/** The position on screen. */
export interface ArcadeState {
  game: string;
  seed: number;
  step: number;
  score: number;
  over: boolean;
  autoplay: boolean;
}

export interface ArcadeHint {
  action: string;
  /** What the agent makes of the action, in its own measure. */
  value?: number;
  /** Where the value forecasts the score: whether it is exact, or an estimate. */
  exact?: boolean;
  reason: string;
}

/** A student's answer to an exercise. */
export interface ArcadeAnswer {
  correct: boolean;
  /** The move, the cell, or the score. */
  answer: string;
  /** Counted from 1. */
  attempt: number;
}

/** Where a student stands in a practice set. */
export interface ArcadeTotal {
  practice: string;
  student: string;
  /** Counted from 1. */
  round: number;
  /** How many questions of this round are answered, how many rightly, and how many there are. */
  answered: number;
  score: number;
  total: number;
  /** The highest score of any round. */
  best: number;
}

/** The same names as the element's attributes. `null` restores a default. */
export type ArcadeOptions = Record<string, string | number | boolean | null | undefined>;

/** A call that fails rejects with the cause, and one that a later call overtakes with an `AbortError`. */
export interface ArcadeApi {
  readonly state: ArcadeState;
  autoplay: boolean;
  /** Moves as the player. */
  act(action: string): Promise<void>;
  /** Lets the chosen agent move once. */
  step(): Promise<void>;
  /** Asks an agent, for whoever is to move, and plays nothing. */
  hint(agent?: string): Promise<ArcadeHint>;
  seek(step: number): Promise<void>;
  /** Starts a new game, or returns to an exercise's position. */
  reset(options?: ArcadeOptions): Promise<void>;
  /** Opens a replay, a cave, a position or a game record. */
  load(text: string): Promise<void>;
  /** The replay: JSON with a format version. */
  save(): string;
}

export interface AgentArcadeElement extends HTMLElement, ArcadeApi {
  /** Resolves once a move can be played. */
  readonly ready: Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    'agent-arcade': AgentArcadeElement;
  }
  interface HTMLElementEventMap {
    'arcade-step': CustomEvent<ArcadeState>;
    'arcade-end': CustomEvent<ArcadeState>;
    'arcade-answer': CustomEvent<ArcadeAnswer>;
    'arcade-total': CustomEvent<ArcadeTotal>;
    'arcade-error': CustomEvent<{ message: string }>;
  }
}
