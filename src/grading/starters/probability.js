// The chance of a pit in cell, from 0 to 1, given the percepts.
//
// percepts has an object for each visited cell, such as
// { cell: [2, 1], breeze: true, stench: false }. The cave is 4 by 4, from
// [1, 1] to [4, 4], and cell is beside a visited one.
// Before any percept, each cell but [1, 1] has a pit with a chance of 0.2.
// The wumpus may share its cell with a pit.
export function pitChance(percepts, cell) {}
