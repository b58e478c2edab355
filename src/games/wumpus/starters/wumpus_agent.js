// Walks east while nothing smells or blows, then goes back and climbs out.
// To do better, remember which cells are safe, and explore them all.

export default class Agent {
  x = 1;
  wayHome = [];

  // seen has stench, breeze, glitter, bump and scream.
  // The actions are forward, left, right, grab, release, shoot and climb.
  act(seen) {
    if (this.wayHome.length)
      return { action: this.wayHome.shift(), reason: 'On my way out.' };
    if (seen.bump) this.x--;
    if (!Object.values(seen).includes(true)) {
      this.x++;
      const marks = [{ cell: [this.x, 1], label: 'safe' }];
      return { action: 'forward', reason: 'All is quiet here.', marks };
    }

    console.log('Turning back at', [this.x, 1]);
    if (seen.glitter) this.wayHome.push('grab');
    if (this.x > 1)
      this.wayHome.push('left', 'left', ...Array(this.x - 1).fill('forward'));
    this.wayHome.push('climb');
    return {
      action: this.wayHome.shift(),
      reason: 'This is as far as I go.',
    };
  }
}
