// Takes the free cell that is nearest to the food.
// To do better, look further ahead than one move.

const MOVES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export default class Agent {
  constructor(options) {
    [this.width, this.height] = options.size.split('x').map(Number);
  }

  // body is a list of [x, y], head first, from 0 at the top left.
  act({ body, food }) {
    const choices = [];
    for (const [action, [dx, dy]] of Object.entries(MOVES)) {
      const [x, y] = [body[0][0] + dx, body[0][1] + dy];
      const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
      if (isInside && !body.some((cell) => cell[0] === x && cell[1] === y)) {
        const distance = Math.abs(x - food[0]) + Math.abs(y - food[1]);
        choices.push({ action, cell: [x, y], label: distance });
      }
    }
    const [best] = choices.sort((a, b) => a.label - b.label);
    if (!best) {
      console.log('Trapped at', body[0]);
      return { action: 'up', reason: 'No way out.' };
    }
    return {
      action: best.action,
      reason: `${best.label} from the food.`,
      marks: choices,
    };
  }
}
