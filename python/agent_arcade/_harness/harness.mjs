// Turns lines of the agent protocol into calls on a student's JavaScript, and back. It runs in the
// page and on the command line alike.

import { call as callFunction, letArgumentsBeCloned } from './functions.mjs';
import * as othello from './othello.mjs';
import { show } from './show.mjs';

const MAX_PRINTED = 100_000;
/** So many prints of a request are sent at once, in case that it never ends. Later ones are gathered. */
const PROMPT_PRINTS = 50;
const REMARK_MS = 50;

/**
 * @typedef {{ act(seen: unknown): unknown, recall?(seen: unknown, action: string): unknown, end?(score: number): unknown }} Agent
 * @typedef {{ random: number, try?: number, options: object, history?: { observation: unknown, action: string }[] }} Start
 * @typedef {{ function: string | null, arguments?: import('./functions.mjs').Argument[] }} Call
 * @typedef {{ file: string, line: number }} Place
 * @typedef {object} Host
 * @property {() => Promise<Record<string, unknown>>} load
 * @property {string} root What the address of each of the student's files begins with.
 * @property {(error: Error) => Place | undefined} [locate] For an error whose stack names none.
 * @property {(stack: string) => string} [rename] Gives the student's files in a stack those addresses.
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

/**
 * `take` is given each line, once the one before has been dealt with. It says {"ready": true} once
 * the code is loaded for `start` or `call`, and after `end`. `remark` says where a slow request is.
 * @param {Host} host
 * @returns {{ take: (line: string) => Promise<void>, remark: (place?: Place) => void }}
 */
export function harness({ load, root, locate, rename = (stack) => stack, send }) {
  let [printed, room, prints, remarkedAt] = ['', MAX_PRINTED, 0, 0];
  /** @type {Agent | undefined} */
  let agent;
  /** @type {object | undefined} */
  let failure;

  /** @param {object} message */
  const write = (message) => {
    // Half of a surrogate pair, as from a text that was cut, is no JSON to the referee.
    const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '?') : value;
    send(JSON.stringify({ ...message, printed }, whole));
    [printed, remarkedAt] = ['', Date.now()];
  };
  /** @param {Place} [place] */
  const remark = (place) => {
    if (Date.now() - remarkedAt >= REMARK_MS) write({ remark: true, place });
  };
  /** @param {unknown[]} values */
  const print = (...values) => {
    const text = `${values.map((value) => show(value)).join(' ')}\n`;
    printed += text.slice(0, Math.max(room, 0));
    room -= text.length;
    if (room < 0) throw new Refusal('flood');
    // A loop that prints is found by its print, since that leaves no pause for another remark.
    if (prints++ < PROMPT_PRINTS || Date.now() - remarkedAt >= REMARK_MS)
      write({ remark: true, place: traceOf(new Error()).place });
  };
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table'])
    Object.assign(globalThis.console, { [name]: print });
  Object.assign(globalThis, { othello });
  letArgumentsBeCloned();

  /** @param {unknown} error */
  const traceOf = (error) => {
    const stack = rename(error instanceof Error ? (error.stack ?? '') : '');
    const frames = stack.split('\n').filter((line) => line.includes(root));
    const [, file, line] = /^(.+?):(\d+)/.exec(frames[0]?.split(root)[1] ?? '') ?? [];
    return {
      frames,
      place: file ? { file: decodeURIComponent(file), line: Number(line) } : undefined,
    };
  };
  /** @param {unknown} error */
  const describe = (error) => {
    const { frames, place = error instanceof Error ? locate?.(error) : undefined } = traceOf(error);
    if (error instanceof Refusal)
      return { error: { kind: error.message, text: error.cause, ...place }, place };
    const trace = `${[show(error), ...frames].join('\n').replaceAll(root, '')}\n`;
    return { error: { text: show(error), ...place }, place, trace };
  };
  /** @param {object | undefined} message */
  const reply = (message = { ready: true }) => {
    [room, prints] = [MAX_PRINTED, 0];
    try {
      write(message);
    } catch (error) {
      write(describe(error));
    }
  };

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
  const begin = async (start) => {
    if (!start.try || !agent) {
      agent = undefined;
      seedRandom(0);
      const Agent = /** @type {new (options: object) => Agent} */ ((await load()).default);
      seedRandom(start.random);
      agent = typeof Agent === 'function' ? new Agent(start.options) : undefined;
    }
    if (typeof agent?.act !== 'function') throw new Refusal('no-agent');
    for (const { observation, action } of start.history ?? []) {
      // It printed this when the steps were first played.
      [prints, remarkedAt, room] = [PROMPT_PRINTS, Infinity, MAX_PRINTED];
      const before = printed;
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

  /**
   * Without arguments it only loads the code, and looks for the function if one is named.
   * @param {Call} call
   */
  const answer = async (call) => {
    seedRandom(0);
    const module = await load().finally(() => reply());
    if (!call.function) return {};
    const camelCase = call.function.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const run = module[call.function] ?? module[camelCase];
    if (typeof run !== 'function') throw new Refusal('no-function', { cause: camelCase });
    return call.arguments ? callFunction(run, call.arguments) : {};
  };

  /** @param {number} score */
  const end = async (score) => void (await agent?.end?.(score));

  /** @param {string} line */
  const take = async (line) => {
    const request = JSON.parse(line);
    remarkedAt = Date.now();
    if (request.start) {
      failure = await begin(request.start).catch(describe);
      reply();
    } else if (request.observe) reply(failure ?? (await act(request.observe).catch(describe)));
    else if (request.call) reply(await answer(request.call).catch(describe));
    else reply(await end(request.end.score).catch(describe));
  };
  return { take, remark };
}
