// What the Python package hands to a browser: links, and a notebook's boards.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Game, arcade, expect, test } from './harness';

function python(code) {
  const source = `import json, agent_arcade as arcade\n${code}`;
  const options = {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, PYTHONUTF8: '1' },
  };
  return execFileSync(process.env.PYTHON ?? 'python3', ['-c', source], options).trim();
}

for (const [name, agent, size] of [
  ['wumpus', 'bayes', '5x5'],
  ['snake', 'shortcut', '32x32'],
  ['othello', 'mcts:playouts=50'],
]) {
  test(`${name} scores the same in Python, on the command line and in the page`, async ({
    open,
    page,
  }) => {
    const played = `game = arcade.play('${name}', '${agent}', 77, size=${size ? `'${size}'` : 'None'})`;
    const [score, link] = JSON.parse(
      python(`${played}\nprint(json.dumps([game.score, game.link()]))`),
    );
    const set = size ? [`--set=size=${size}`] : [];
    expect(
      JSON.parse(arcade('run', name, '--agent', agent, '--seed=77', '--json', ...set)).score,
    ).toBe(score);
    const game = await open(
      name,
      `seed=77&agent=${agent}&speed=max&autoplay=1&${size ? `size=${size}` : 'opponent=priority'}`,
    );
    await expect.poll(() => game.state(), { timeout: 30_000 }).toMatchObject({ over: true, score });

    await page.goto(new URL(link.slice(link.indexOf('?')), page.url()).href);
    expect(await (await game.ready()).state()).toMatchObject({ over: true, score });
  });
}

test('a notebook shows the board with its agent’s own reasons, from a file', async ({
  page,
}, info) => {
  const file = info.outputPath('notebook.html');
  const html = python(`
class Agent:
    plan = ['left', 'right', 'climb']
    def act(self, seen):
        action, *self.plan = self.plan
        return {'action': action, 'reason': '</script>"<b>' + action}
print(arcade.play('wumpus', Agent, 1)._repr_html_(), arcade.play('snake', 'greedy', 1)._repr_html_())`);
  fs.writeFileSync(file, `<!doctype html><meta charset="utf-8">${html}`);
  await page.goto(pathToFileURL(file).href);
  const [own, builtIn] = page
    .mainFrame()
    .childFrames()
    .map((frame) => new Game(page, frame));
  await expect(own.why).toContainText('</script>"<b>climb');
  await own.call('seek', 0);
  await own.call('step');
  await expect(own.why).toContainText('<b>left');
  await own.call('act', 'left');
  expect(await own.refusal('step')).toContain('ran in Python');
  await builtIn.element.scrollIntoViewIfNeeded();
  await builtIn.call('seek', 2);
  await expect(builtIn.why).toContainText('apple');
});
