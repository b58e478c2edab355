// Seeded random input, as from someone who presses everything.

import { expect, test } from './harness';

test.use({ reducedMotion: 'no-preference' });

const INPUTS = 600;
const INPUTS_PER_VISIT = 300;
const QUERIES = {
  wumpus: 'seed=1',
  snake: 'seed=1&size=8x8',
  othello: 'seed=1&opening=40',
};

/** In the page, since a round trip for each input would take minutes. */
async function monkey(element, { seed, count }) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (items) => items[below(items.length)];
  const root = element.shadowRoot;
  const keys =
    'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter w a d g s c h n u m , . ? Escape'.split(
      ' ',
    );
  const texts = ['', '7', '5x5', '-1', 'f5d6c3', 'W G/S P', '<b>', '{"format":'];
  const fire = (target, type, Kind = Event, more = {}) =>
    target.dispatchEvent(
      new Kind(type, { bubbles: true, cancelable: true, composed: true, ...more }),
    );
  const used = new Set();
  for (let input = 0; input < count; input++) {
    const canvas = root.querySelector('canvas[part]');
    const scope = root.querySelector('dialog') ?? root;
    const kind = scope === root ? below(10) : 9;
    if (kind < 3) fire(canvas, 'keydown', KeyboardEvent, { key: pick([...keys, ' ']) });
    else if (kind < 5) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const at = { clientX: left + below(width), clientY: top + below(height) };
      for (const type of ['pointerdown', 'pointerup']) fire(canvas, type, PointerEvent, at);
    } else {
      const controls = [
        ...scope.querySelectorAll(
          ':is(button, summary, select, textarea, input):not(:disabled, [readonly], [type=file])',
        ),
      ].filter(
        // These would save files, and do nothing else.
        (control) =>
          !/^(Save|Download|Copy)/.test(control.textContent.trim()) &&
          !control.previousElementSibling?.closest('.buttons')?.textContent.includes('Save as'),
      );
      const control = scope !== root && below(4) === 0 ? controls[0] : pick(controls);
      used.add(control.getAttribute('aria-label') ?? control.textContent.trim());
      if (control.matches('button, summary, [type=checkbox]')) control.click();
      else {
        control.value = control.options
          ? pick(control.options)?.value
          : control.type === 'range'
            ? below(Number(control.max) + 1)
            : pick(texts);
        for (const type of ['input', 'change']) fire(control, type);
      }
    }
    // Workers, timers and panels get their turn.
    await new Promise(below(4) ? (resolve) => setTimeout(resolve) : requestAnimationFrame);
  }
  return used.size;
}

for (const [name, query] of Object.entries(QUERIES)) {
  test(`${name} takes ${INPUTS} random inputs without an error, and reloads to the same state`, async ({
    open,
    page,
  }) => {
    test.slow();
    const game = await open(name, query);
    for (let visit = 0; visit < INPUTS / INPUTS_PER_VISIT; visit++) {
      await page.setViewportSize(
        visit % 2 ? { width: 390, height: 664 } : { width: 1100, height: 760 },
      );
      await game.element.evaluate((game) => {
        window.errors = [];
        game.addEventListener('arcade-error', ({ detail }) => window.errors.push(detail.message));
      });
      expect(
        await game.element.evaluate(monkey, { seed: visit + 1, count: INPUTS_PER_VISIT }),
      ).toBeGreaterThan(10);
      expect(
        (await page.evaluate(() => window.errors)).filter((error) =>
          /went wrong|crashed|\{[a-z$]/.test(error),
        ),
      ).toEqual([]);
      // A seek stops everybody where they are.
      const before = await game.element.evaluate(async (game) => {
        await game.seek(game.state.step);
        return [game.save(), game.state];
      });
      await game.reload();
      expect([await game.call('save'), await game.state()]).toEqual(before);
    }
  });
}
