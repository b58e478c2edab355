// The learners that this browser keeps besides the one on screen.

import { type TemplateResult, html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { ListedLearner } from '../../generated/tools';
import type { TrainingReport } from '../../generated/worker';
import { type Content, button, when } from '../../lib/elements';
import type { Words } from '../../lib/words';

export function learnerList(
  words: Words,
  { settings, seed }: TrainingReport,
  learners: ListedLearner[],
  open: (key: string) => void,
  remove: (key: string) => void,
): Content {
  const row = ({ key, saved, head }: ListedLearner): TemplateResult => {
    const differences = settings.flatMap(({ spec: { name, kind }, value }) => {
      const [own = value, label] = [head.settings[name], words.say(`train-setting-${name}`)];
      if (own === value) return [];
      if (kind.type === 'flag') return `${own === '1' ? '☑' : '☐'} ${label}`;
      return kind.type === 'choice' ? words.say(`train-setting-${name}-${own}`) : `${label} ${own}`;
    });
    if (head.seed !== seed) differences.push(`${words.say('status-seed')} ${head.seed}`);
    return html`<li>
      <button type="button" class="entry stacked" @click=${() => open(key)}>
        <strong>${words.say('train-episodes', { count: head.episodes })}</strong>
        <span class="soft"
          >${[words.time(saved), ...(differences.length ? differences : [words.say('train-same-settings')])].join(' · ')}</span
        >
      </button>
      <details>
        <summary>${words.say('train-delete')}</summary>
        ${button(words.say('train-delete-sure'), () => remove(key), 'small')}
      </details>
    </li>`;
  };
  return when(
    learners.length,
    () =>
      html`<section class="learners">
        <h2>${words.say('train-others')}</h2>
        <ul>
          ${learners.map((learner) => keyed(learner.key, row(learner)))}
        </ul>
      </section>`,
  );
}
