// The open assignment, as a student sees it: what is asked, and the marks for the code on screen.

import { html } from 'lit-html';
import { type Assignment, Contest } from '../../generated/lab';
import { button, when } from '../../lib/elements';
import type { Lab, Part } from './lab';
import { markList } from './marks';
import { Run } from './run';

export function assignmentCard(lab: Lab, assignment: Assignment): Part {
  const { title, brief, game, options = {}, seed = 0, seconds = 1 } = assignment;
  const [run, { drafts }] = [new Run(lab), lab];
  let checked: string | undefined;
  const contest = (): Contest =>
    new Contest({ game, options, seed, seconds, assignment, isTournament: false }, [
      ['', { program: drafts.code }],
    ]);
  const usual = new Map(lab.game.options.map((spec) => [spec.name, spec.default]));
  const changed = Object.entries(options).filter(([name, value]) => usual.get(name) !== value);
  return () => {
    const { words } = lab;
    // Marks belong to the code that earned them.
    if (checked !== drafts.language + drafts.text && (run.status !== 'ready' || !run.contest))
      run.replace(contest());
    checked = drafts.language + drafts.text;
    const named = (key: string, otherwise: string): string =>
      words.has(key) ? words.say(key) : otherwise;
    const rules = changed.length
      ? changed.map(
          ([name, value]) =>
            `${named(`${game}-option-${name}`, name)}: ${named(`${game}-option-${name}-${value}`, value)}`,
        )
      : words.say('lab-usual-rules');
    const { points, max_points: most = 0, notes = [] } = run.report?.rows[0] ?? {};
    return html`<section class="assignment">
      <h2>${title || words.say('lab-tab-assign')}</h2>
      ${when(brief, () => html`<p class="brief">${brief}</p>`)}
      <div class="buttons">
        ${button(words.say('lab-check'), () => lab.attempt(() => run.start(contest())), 'primary')}
        ${run.status === 'done' ? undefined : run.progress()}
        <strong role="status"
          >${points === undefined ? '' : words.say('grade-out-of', { points, most })}</strong
        >
      </div>
      ${markList(lab, run, 0)} ${notes.map((note) => html`<p class="advice">${note}</p>`)}
      <p class="soft">${words.say('lab-trial', { seed: String(seed), seconds, options: rules })}</p>
    </section>`;
  };
}
