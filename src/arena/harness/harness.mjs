// Turns lines of the agent protocol into calls on a student's JavaScript class, and back. It runs
// in the page and on the command line alike.

import * as othello from './othello.mjs';

const MAX_PRINTED = 100_000;

/**
 * @typedef {{ act(seen: unknown): unknown, recall?(seen: unknown, action: string): unknown, end?(score: number): unknown }} Agent
 * @typedef {{ seed: number, options: object, history?: { observation: unknown, action: string }[] }} Start
 * @typedef {object} Host
 * @property {() => Promise<{ default?: new (options: object) => Agent }>} load
 * @property {(error: Error) => { file: string, line: number } | undefined} locate The student's own line.
 * @property {(line: string) => void} send
 */

class Refusal extends Error {}

/**
 * Mulberry32, so that an agent that draws lots plays the same game again.
 * @param {number} seed
 */
function seedRandom(seed) {
  Math.random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** @param {unknown} value */
function show(value) {
  try {
    return typeof value === 'object' && !(value instanceof Error)
      ? JSON.stringify(value)
      : String(value);
  } catch {
    return String(value);
  }
}

/**
 * Gives the function that takes each line, once the one before has been dealt with. It answers
 * `start` with {"ready": true}, and `observe` with an action or an error.
 * @param {Host} host
 * @returns {(line: string) => Promise<void>}
 */
export function harness({ load, locate, send }) {
  let printed = '';
  /** @type {Agent | undefined} */
  let agent;
  /** @type {object | undefined} */
  let failure;

  /** @param {unknown[]} values */
  const print = (...values) => {
    printed += `${values.map(show).join(' ')}\n`;
    if (printed.length <= MAX_PRINTED) return;
    printed = printed.slice(0, MAX_PRINTED);
    throw new Refusal('flood');
  };
  Object.assign(globalThis.console, {
    log: print,
    info: print,
    debug: print,
    warn: print,
    error: print,
  });
  Object.assign(globalThis, { othello });

  /** @param {unknown} observation */
  const act = async (observation) => {
    const answer = await agent?.act(observation);
    const isDetailed = typeof answer === 'object' && answer !== null && !Array.isArray(answer);
    const {
      action = null,
      reason,
      marks,
    } = /** @type {Record<string, unknown>} */ (isDetailed ? answer : { action: answer });
    return { action, reason, marks };
  };

  /** @param {Start} start */
  const begin = async ({ seed, options, history = [] }) => {
    seedRandom(0);
    const { default: Agent } = await load();
    seedRandom(seed);
    agent = typeof Agent === 'function' ? new Agent(options) : undefined;
    if (typeof agent?.act !== 'function') throw new Refusal('no-agent');
    const before = printed;
    for (const { observation, action } of history) {
      if (agent.recall) await agent.recall(observation, action);
      else if (
        show((await act(observation)).action)
          .trim()
          .toLowerCase() !== action
      )
        throw new Refusal('takeover');
      printed = before;
    }
    return undefined;
  };

  /** @param {unknown} error */
  const describe = (error) => ({
    error:
      error instanceof Refusal
        ? { kind: error.message }
        : { text: show(error), ...(error instanceof Error && locate(error)) },
  });
  /** @param {object} reply */
  const write = (reply) => JSON.stringify({ ...reply, printed });

  return async (line) => {
    const request = JSON.parse(line);
    if (request.start) {
      failure = await begin(request.start).catch(describe);
      send('{"ready":true}');
    } else if (request.observe) {
      send(
        failure
          ? write(failure)
          : await act(request.observe)
              .then(write)
              .catch((error) => write(describe(error))),
      );
      printed = '';
    } else {
      await (async () => agent?.end?.(request.end.score))().catch(describe);
    }
  };
}
