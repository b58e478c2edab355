// The tabs beside the board.

import fs from 'node:fs';
import { saveData } from '../../www/tools/download';
import { expect, saved, test } from './harness';

const cave = (rows) => `load=${encodeURIComponent(rows)}`;
const TEXTBOOK = '. . . P/W G P ./. . . ./S . P .';
const BOTH_NEIGHBOURS = 'forward left left forward right forward';

const transfer = (target, type, { text, name, bytes }) =>
  target.evaluate(
    (element, [type, text, name, bytes]) => {
      const data = new DataTransfer();
      if (text) data.setData('text/plain', text);
      else
        data.items.add(
          new File([Array.isArray(bytes) ? Uint8Array.from(bytes) : new Uint8Array(bytes)], name),
        );
      const options = { bubbles: true, cancelable: true, composed: true };
      element.dispatchEvent(
        type === 'drop'
          ? new DragEvent(type, { ...options, dataTransfer: data })
          : new ClipboardEvent(type, { ...options, clipboardData: data }),
      );
    },
    [type, text, name, bytes],
  );

test.describe('Wumpus World', () => {
  test('a click gets a proof, or two caves that disagree, and the knowledge base grows', async ({
    open,
  }) => {
    const game = await open('wumpus', cave(TEXTBOOK));
    const panel = await game.tab('Inside', 'Logic');
    await expect(panel).toContainText('Knowledge base');
    const before = await panel.locator('summary').textContent();
    await game.play(BOTH_NEIGHBOURS);
    await game.canvas.click(await game.cave(2, 2));
    await expect(panel).toContainText('Yes, [2,2] is safe');
    await expect(panel.locator('.proof code').first()).toContainText('¬P[2,2]');
    await expect(panel.locator('summary')).not.toHaveText(before);
    await game.canvas.click(await game.cave(4, 4));
    await expect(panel.getByRole('img')).toHaveCount(2);
    expect(await game.step()).toBe(6);
    await panel.getByLabel('Ask about').selectOption('[2,2]');
    await game.button('Walk there').click();
    await expect.poll(() => game.step()).toBe(8);
  });

  test('the odds are the textbook’s, with its five worlds', async ({ open }) => {
    const game = await open('wumpus', cave('. . . G/P . . W/. . . ./S . P .'), 'disk');
    await game.play(BOTH_NEIGHBOURS);
    const panel = await game.tab('Inside', 'Odds');
    await expect(panel.locator('tbody td:nth-child(2)')).toHaveText(['31%', '86%', '31%']);
    await game.canvas.click(await game.cave(2, 2));
    await expect(panel.getByRole('img')).toHaveCount(5);
  });

  test('the review names a gamble, what was safe, and what optimal would do', async ({ open }) => {
    const game = await open('wumpus', cave(TEXTBOOK));
    await game.play('forward forward');
    await game.button('Review').click();
    const gamble = game.element.getByRole('button', {
      name: /Gambled on \[3,1\].*\[1,2\].*Optimal/,
    });
    await gamble.click();
    expect(await game.step()).toBe(1);
    expect((await game.call('hint', 'optimal')).exact).toBe(true);
  });

  test('the editor places by click and key, resizes, and its cave exports', async ({
    open,
    page,
  }) => {
    const game = await open('wumpus', 'seed=1');
    await game.tab('More', 'Edit');
    await game.element.getByRole('tabpanel').getByText('Textbook cave').click();
    await game.canvas.click(await game.cave(2, 2));
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await game.canvas.click(await game.cave(1, 1));
    await expect(game.alert).toContainText('start');
    await game.button('Wider').click();
    await game.tab('More', 'Files');
    expect(fs.readFileSync(await saved(page, game.button('Grid')), 'utf8')).toBe(
      '. . . P .\nW G P . .\nP P . . .\nS . P . .\n',
    );
  });

  test('a cave comes by file, drop or paste, and a bad one leaves it', async ({ open }) => {
    const game = await open('wumpus', 'seed=1');
    const size = async () => JSON.parse(await game.call('save')).options.size;
    const panel = await game.tab('More', 'Files');
    await panel.locator('[type=file]').setInputFiles({
      name: 'a.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('\ufeffSIZE 5\r\nwumpus 1 3\r\ngold 2 3', 'utf16le'),
    });
    await expect.poll(size).toBe('5x5');
    await transfer(game.canvas, 'drop', {
      name: 'b.txt',
      bytes: [...Buffer.from('4\t6\n1 1\n2 2\n1\n9 9\n')],
    });
    await expect.poll(size).toBe('4x6');
    await expect(game.alert).toContainText('outside');
    await game.canvas.focus();
    await transfer(game.canvas, 'paste', { text: 'W G\nS .' });
    await expect.poll(size).toBe('2x2');
    await transfer(game.canvas, 'paste', { text: 'size 17\nwumpus 2 2\ngold 2 2' });
    await expect(game.alert).toContainText('Line 1');
    expect(await size()).toBe('2x2');
  });

  test('Save as offers the formats that can hold the cave, each under its own name', async ({
    open,
  }) => {
    const game = await open('wumpus', 'seed=1');
    const panel = await game.tab('More', 'Files');
    const [download] = await Promise.all([
      panel.page().waitForEvent('download'),
      game.button('Holder').click(),
    ]);
    expect(download.suggestedFilename()).toBe('wumpus-holder.txt');
    await game.call('load', 'W G ./S . .');
    await expect(game.button('Holder')).toHaveCount(0);
    await expect(game.button('UC Irvine')).toBeVisible();
  });

  test('a file is read in the encoding that it states, or refused', async ({ open }) => {
    const game = await open('othello', 'seed=1');
    const picker = (await game.tab('More', 'Files')).locator('[type=file]');
    const choose = (property) =>
      picker.setInputFiles({
        name: 'a.sgf',
        mimeType: '',
        buffer: Buffer.from(`(;GM[2]${property}PB[\x94\x5c];B[f5];W[d6])`, 'latin1'),
      });
    await choose('');
    await expect(game.alert).toContainText('UTF-8');
    await choose('CA[Shift_JIS]');
    await expect.poll(async () => JSON.parse(await game.call('save')).actions).toBe('f5 d6');
  });

  test('a hidden reveal gives nothing away, even at its end, and is played again', async ({
    open,
  }) => {
    const game = await open('wumpus', `hide=hint,reveal&${cave('W G/S P')}`);
    await expect(game.element.getByRole('tab')).toHaveText(['Why', 'More']);
    await expect(await game.tab('More')).not.toContainText(/Edit|Files/);
    await expect(await game.tab('Why')).not.toContainText('No unexplored cell');
    await game.play('climb');
    await expect(game.element.locator('[aria-live]')).not.toBeEmpty();
    await expect(game.element.getByRole('grid')).not.toContainText('Gold');
    const { position } = JSON.parse(await game.call('save'));
    await game.button('Play again').click();
    expect(JSON.parse(await game.call('save'))).toMatchObject({ position, actions: '' });
  });
});

test.describe('Snake', () => {
  test('a lost game says why, and the planner saves it from the step named', async ({ open }) => {
    const game = await open('snake', 'seed=1&size=8x8&agent=greedy&speed=max&autoplay=1');
    await expect(await game.tab('Review')).toContainText('cut off from its tail');
    await game.button('Let Planner save it').click();
    await expect.poll(() => game.state()).toMatchObject({ over: true, score: 61 });
  });

  test('a stall is reviewed to the end', async ({ open }) => {
    const game = await open('snake', 'seed=3&agent=pathfinder&speed=max&autoplay=1');
    await expect(game.button('Show me')).toBeVisible();
    await expect(await game.tab('Review')).toContainText(/same loop.*from step 7,646/s);
  });

  test('a race runs both agents to the end, and plots them', async ({ open }) => {
    const game = await open('snake', 'seed=1&size=6x6');
    await game.tab('Inside', 'Race');
    await game.select('Effort').selectOption('2');
    await game.button('Start').click();
    await expect(game.element.locator('.race figcaption')).toHaveText([
      /Shortcut, step \d+/,
      /Planner · Effort 2, step \d+/,
    ]);
    await expect(
      game.element.getByRole('img', { name: 'Length against steps' }).locator('polyline'),
    ).toHaveCount(2);
    await expect(game.element.getByRole('tabpanel')).toContainText(/wins by \d+ steps/);
    await game.tab('Why');
    await expect(game.canvas).toBeVisible();
  });

  test('a best score is a person’s own, for one setting', async ({ open }) => {
    const game = await open('snake', 'seed=1&size=6x6&resume=0');
    const facts = game.element.locator('.facts');
    while ((await game.state()).score < 2) await game.call('step');
    await expect(facts).not.toContainText('Best');
    const actions = await game.actions();
    await game.call('reset');
    await game.play(actions.join(' '));
    await game.page.reload();
    await expect(facts).toContainText('Best 2');
    await game.play('up');
    await game.element.evaluate((game) => game.setAttribute('speed', '20'));
    await game.play('left');
    await expect(facts).not.toContainText('Best');
    await game.call('reset', { size: '7x7' });
    await expect(facts).not.toContainText('Best');
  });
});

test.describe('Othello', () => {
  test('the weights load on first use where data is saved, and the analysis deepens and becomes exact', async ({
    open,
    page,
  }) => {
    await saveData(page);
    const weights = [];
    page.on('request', (request) => request.url().endsWith('.bin') && weights.push(request));
    const game = await open('othello', 'seed=1&opponent=human');
    await game.call('hint', 'alphabeta');
    expect(weights).toHaveLength(0);
    const panel = await game.tab('Inside', 'Values');
    await expect(panel).toContainText(/Looking [12]\d moves ahead/);
    await expect(panel.getByRole('button', { name: /^Play/ })).toHaveCount(4);
    await game.call('reset', { opening: 46 });
    await expect(panel).toContainText('Exact');
    const { value, exact } = await game.call('hint', 'solver');
    await expect(panel.getByRole('button', { name: /^Play/ }).first()).toContainText(
      `= ${value > 0 ? '+' : ''}${value}`.replace('-', '−'),
    );
    expect([exact, weights.length]).toEqual([true, 1]);
  });

  test('a file of games is listed as text, one is reviewed, and it exports', async ({
    open,
    page,
  }) => {
    const game = await open('othello');
    await game.call(
      'load',
      '[Black "<img src=x>"]\nf5 d6\n[Black "Bad"]\nf5 a1\n[Black "Quick"]\ne6f4e3f6g5d6e7f5c5',
    );
    await expect(game.alert).toContainText('Game 2: Ply 2');
    const list = game.element.getByRole('listbox');
    await expect(list.getByRole('option')).toHaveText([/<img src=x>/, /Quick/]);
    await list.selectOption({ index: 1 });
    expect(fs.readFileSync(await saved(page, game.button('Transcript')), 'utf8')).toBe(
      'e6f4e3f6g5d6e7f5c5\n',
    );
    const panel = await game.tab('Review');
    await panel.getByText('Every move').click();
    await expect(panel.locator('.moments .entry')).toHaveCount(9);
    await panel.getByRole('button', { name: /8\. White f5 loses/ }).click();
    expect(await game.step()).toBe(7);
    await transfer(game.canvas, 'drop', { name: 'huge.pgn', bytes: 33 * 2 ** 20 });
    await expect(game.alert).toContainText('32 MB');
    expect(await game.step()).toBe(7);
    await game.call('reset', { game: 'snake' });
    await expect(await game.tab('More', 'Files')).toContainText('A replay');
    await expect(list).toHaveCount(0);
  });

  test('a review can be stopped, says that its total is partial, and offers the worst moves', async ({
    open,
  }) => {
    const game = await open('othello', 'seed=1&agent=random&opponent=random&speed=max&autoplay=1');
    await expect(game.button('Play again')).toBeVisible();
    const [played, panel] = [await game.actions(), await game.tab('Review')];
    await expect(panel.getByRole('progressbar')).toBeVisible();
    await panel.getByRole('button', { name: 'Stop' }).click();
    await expect(panel).toContainText(/So far, in the last \d+ of \d+ moves/);
    await game.button('Find a better move').first().click();
    const step = await game.step();
    await game.canvas.click(await game.square(played[step]));
    await expect(game.element.locator('.feedback')).toContainText('Not this time');
    await game.button('Show it').click();
    await expect(game.element.locator('.feedback')).toHaveText(/^\s*\w\d is the best move/);
    await game.button('Back').click();
    expect([await game.actions(), await game.step()]).toEqual([played, step]);
  });

  test('an edited position is played, and survives a change of opponent', async ({ open }) => {
    const game = await open('othello');
    await game.tab('More', 'Edit');
    await game.button('White disc').click();
    await game.canvas.click(await game.square('f5'));
    await game.button('Play from here').click();
    await game.select('Opponent').selectOption('human');
    await game.call('act', 'g5');
    await game.expectToRest();
    expect(await game.state()).toMatchObject({ step: 1, score: 4 });
  });
});

test('Othello names its openings, and deals puzzles and balanced openings', async ({ open }) => {
  const game = await open('othello', 'opponent=human');
  await game.play('c4 e3 f6 e6 f5 b4');
  await expect(game.element.locator('.opening')).toHaveText('Tiger opening');
  await game.button('Puzzle').click();
  await expect(game.element).toContainText('only one move does it');
  await game.call('step');
  await game.switch.click();
  await expect.poll(() => game.state()).toMatchObject({ over: true });
  expect((await game.state()).score).toBeGreaterThan(0);
  await game.button('Random opening').click();
  await expect(game.element.getByRole('gridcell', { name: /Black|White/ })).toHaveCount(12);
  await game.button('Usual start').click();
  await expect(game.element.getByRole('gridcell', { name: /Black|White/ })).toHaveCount(4);
  expect(JSON.parse(await game.call('save')).options.opponent).toBe('human');
});
