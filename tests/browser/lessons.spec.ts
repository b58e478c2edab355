// The lessons say what their embeds show, and the Teach page's code works.

import { LESSONS } from '../../www/apps/lessons/lessons';
import { Game, expect, test } from './harness';

/** What each demonstration must show for its answer to be true. */
const SHOWN = {
  search: [
    /62\s+expanded.*10\s+steps/s,
    /36\s+steps/,
    /12 steps and 2 turns, which cost 18/,
    /16\s+expanded.*12\s+steps/s,
    /17\s+expanded.*10\s+steps.*62\s+expanded/s,
    /12\s+steps/,
  ],
  adversarial: [
    /After a2, X draws/,
    /the other 2 moves are skipped.*≤0/s,
    /3,052\s+positions.*18,297.*X draws/s,
    /[1-9]\d*\s+moves pruned/,
    /b2 was tried most, in 792 of/,
  ],
  logic: [
    /crosses out the 2 rows/,
    /1 of 8 rows left/,
    /P\[2,2\] is true in some.*5 of 8 rows left/s,
    /4\s+¬\(P\[1,1\] ∨ P\[2,2\] ∨ P\[1,3\]\)\s+Modus tollens, 2, 3/,
    /proves ¬P\[2,2\].*5\s+¬P\[1,1\] ∧ ¬P\[2,2\] ∧ ¬P\[1,3\]\s+De Morgan, 4/s,
    /4\s+P\[1,1\] ∨ P\[3,1\] ∨ P\[2,2\]\s+Modus ponens, 2, 3/,
    /8\s+P\[3,1\]\s+Resolution, 6, 7/,
    /only P\[1,3\] is left/,
    /contradiction.*S\[2,1\]/s,
    /cannot prove P\[2,2\]/,
    /goes home/,
  ],
  probability: [/5\s+worlds/, /chance of a pit is 86%/, /chance of a pit is 95%/, /goes home.*31%/],
};
/** The label of the right choice, or the moves that solve it. */
const SOLUTIONS = {
  search: ['[5,6]', '[3,7]'],
  adversarial: ['b1', 'a1 a3 c1'],
  logic: [
    '[3,1]',
    'forward left left forward right forward right forward left forward grab left left forward forward right forward climb',
  ],
  probability: ['[1,3]', '[4,4]'],
};

const { learning, ...stepped } = LESSONS;

for (const [name, { demonstrations }] of Object.entries(stepped)) {
  test(`the lesson on ${name} asks first, then shows its answer, and its exercises can be solved`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}learn.html?lesson=${name}`);
    const all = Object.values(demonstrations);
    for (const [index, { answer }] of all.entries()) {
      const section = page.locator('main > section').nth(index);
      const element = section.locator('agent-arcade');
      await element.scrollIntoViewIfNeeded();
      await expect(element).toHaveClass('locked');
      await section
        .locator('.predict button')
        .nth(answer - 1)
        .click();
      await expect(section.locator('.predict')).toContainText('Yes.');
      await expect.poll(() => element.locator('.arcade').innerText()).toMatch(SHOWN[name][index]);
    }
    for (const [index, solution] of SOLUTIONS[name].entries()) {
      const game = await new Game(page, page, all.length + index).ready();
      await game.element.scrollIntoViewIfNeeded();
      await game.element.evaluate((element) =>
        element.addEventListener(
          'arcade-answer',
          ({ detail }) => (element.dataset.correct = detail.correct),
        ),
      );
      if (solution.startsWith('['))
        await game.element.getByRole('button', { name: solution }).click();
      else await game.play(solution);
      await expect(game.element).toHaveAttribute('data-correct', 'true');
    }
    await page.reload();
    await expect(page.locator('agent-arcade.locked')).toHaveCount(0);
  });
}

test('the lesson on learning trains to its answers', async ({ page, site }) => {
  await page.goto(`${site.url}learn.html?lesson=learning`);
  const shown = [
    [/2 sweeps/, '[3,3] 0.752'],
    [/no longer change/, '[3,1] 0.611 ←'],
    [/no longer change/, /\[3,2\] \S+ →/],
    [/20,000 games.*Your learner\s+0\.0[01]/s],
    [/2,000 games.*Your learner\s+(1[6-9]|2[0-4])\./s],
    [/2,000 games.*Your learner\s+[6-8]\d\./s],
  ];
  for (const [index, { answer }] of Object.values(learning.demonstrations).entries()) {
    const section = page.locator('main > section').nth(index);
    await section
      .locator('.predict button')
      .nth(answer - 1)
      .click();
    await section.locator('iframe').scrollIntoViewIfNeeded();
    const [frame, [text, name]] = [section.frameLocator('iframe'), shown[index]];
    await expect(frame.locator('main')).toContainText(text);
    if (name) await expect(frame.getByRole('button', { name })).toBeVisible();
  }
});

test('the code on the Teach page embeds a lesson, a demonstration and an assignment', async ({
  page,
  site,
  coursePage,
}) => {
  await page.goto(`${site.url}teach.html`);
  const codes = page.locator('main > section').first().locator('textarea');
  await expect(codes).toHaveCount(11);
  const [lesson, demonstration, assignment] = await Promise.all(
    [0, 1, 10].map((index) => codes.nth(index).inputValue()),
  );
  await coursePage(assignment + demonstration + lesson);
  await expect(page.frameLocator('iframe').first().locator('.narration')).toContainText('frontier');
  await expect(page.frameLocator('iframe').last().getByRole('heading', { level: 1 })).toHaveText(
    'Finding a path',
  );
  await page.getByRole('link', { name: 'Search', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Check my work' })).toBeVisible();
});
