// Each search gets a problem, and returns the actions of a path to the food,
// such as ['up', 'left'], or null if there is no path.
//
//   problem.start              the first state
//   problem.isGoal(state)      true at the food
//   problem.successors(state)  an array of [next state, action, cost]
//   problem.heuristic(state)   the distance that is left, for astar
//
// A state is a string, so a Set or a Map can hold it. Each call of successors
// counts as expanding that state.

// A path with the fewest steps.
export function bfs(problem) {}

// A cheapest path, by the costs that successors gives. Turns and some cells
// cost more.
export function ucs(problem) {}

// A cheapest path too, with fewer states expanded.
export function astar(problem) {}
