// A cell's new value, by one step of value iteration.
//
// reward is for being in the cell, and gamma is the discount. outcomes has,
// for each action, the cells that it may lead to with their chances, such as
// { east: [[0.8, '2,1'], [0.1, '1,2'], [0.1, '1,1']], ... }. It is empty for
// a cell that ends the game. values has each cell's value so far.
export function bellman(reward, outcomes, values, gamma) {}

// The new q[state][action], by Q-learning, after one step.
//
// q has a value for each action in a state, such as q['1,1'].east.
// nextState is null if the game has ended. alpha is the learning rate, and
// gamma the discount.
export function qUpdate(q, state, action, reward, nextState, alpha, gamma) {}
