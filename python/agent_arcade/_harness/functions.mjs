// The arguments of the functions that an assignment asks for. They note the work that is done.

/**
 * @typedef {{ states: unknown[][], goals: number[], edges: [number, string, number][][], heuristics: number[], most: number }} Graph
 * @typedef {[value: number, moves: string, firstChild: number][]} Tree
 * @typedef {{ problem?: Graph, tree?: Tree }} Argument
 */

/** Marks a problem or a state, and any copy of one. */
const ARGUMENT = Symbol('argument');

/** Stops a search that may never end. */
class OutOfWork extends Error {}

/** `structuredClone` refuses methods. A shallow copy shares the case, and its work counts. */
export function letArgumentsBeCloned() {
  const clone = globalThis.structuredClone;
  globalThis.structuredClone = (value, options) =>
    ARGUMENT in Object(value) ? { ...value } : clone(value, options);
}

/**
 * Its states are strings, so that a Set or a Map can hold them.
 * @param {Graph} graph
 * @param {number[]} work
 */
function problem({ states, goals, edges, heuristics, most }, work) {
  const names = states.map((state) => state.join());
  const numbers = new Map(names.map((name, number) => [name, number]));
  /** @param {string} state */
  const numberOf = (state) => {
    const number = numbers.get(state);
    if (number === undefined) throw new RangeError(`${state} is no state of this problem`);
    return number;
  };
  return {
    [ARGUMENT]: true,
    start: names[0],
    /** @param {string} state */
    isGoal: (state) => goals.includes(numberOf(state)),
    /** @param {string} state */
    successors(state) {
      if (work.push(numberOf(state)) > most) throw new OutOfWork();
      return edges[numberOf(state)]?.map(([to, action, cost]) => [names[to], action, cost]);
    },
    /** @param {string} state */
    heuristic: (state) => heuristics[numberOf(state)],
  };
}

/**
 * @param {Tree} nodes
 * @param {number} number
 * @param {boolean} isMax
 * @param {number[]} work
 * @returns {object}
 */
function state(nodes, number, isMax, work) {
  const [value, names = '', firstChild] = nodes[number] ?? [];
  const moves = () => names.split(' ').filter(Boolean);
  return {
    [ARGUMENT]: true,
    isMax,
    moves,
    isOver: () => names === '',
    /** @param {string} move */
    play(move) {
      if (!moves().includes(move)) throw new RangeError(`${move} is not one of ${names}`);
      if (!firstChild) throw new RangeError('this goes deeper than the depth that was given');
      return state(nodes, firstChild + moves().indexOf(move), !isMax, work);
    },
    value() {
      work.push(number);
      return value;
    },
  };
}

/**
 * @param {Argument} given
 * @param {number[]} work
 * @returns {unknown}
 */
function argument(given, work) {
  if (given.problem) return problem(given.problem, work);
  return given.tree ? state(given.tree, 0, true, work) : Object.values(given)[0];
}

/**
 * What it returns, and the work that it did. The grader checks that this proves the answer.
 * @param {CallableFunction} run
 * @param {Argument[]} given
 */
export async function call(run, given) {
  /** @type {number[]} */
  const work = [];
  let value = null;
  try {
    value = (await run(...given.map((each) => argument(each, work)))) ?? null;
  } catch (error) {
    if (!(error instanceof OutOfWork)) throw error;
  }
  return { value, work: work.length, touched: [...new Set(work)] };
}
