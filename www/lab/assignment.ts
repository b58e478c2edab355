// An assignment: the form in which an instructor makes one, and the card that a student sees.

import { type TemplateResult, html } from 'lit-html';
import { Problem } from '../core/problem';
import { Copier } from '../dialogs/copy';
import { button, select, typed, when } from '../lib/elements';
import { isPrivate } from '../lib/snippets';
import type { Words } from '../lib/words';
import { swatch } from '../ui/reason';
import { type Assignment, type Goal, pack } from './assignment-link';
import type { Tally } from './contest';
import type { Lab, Part } from './lab';
import { Results } from './results';
import { MEASURES, type Measure, estimate, valuesOf } from './statistics';
import { trialForm } from './trial-form';

export function assignmentForm(lab: Lab): Part {
  const [form, copier] = [trialForm(lab), new Copier(() => lab.update())];
  const goals = [{ measure: MEASURES[0] as Measure, value: '' }];
  let [title, brief] = ['', ''];
  let link: URL | undefined;
  const make = async (): Promise<void> => {
    const given = goals
      .filter(({ value }) => value !== '')
      .map(({ measure, value }) => ({ measure, value: Number(value) }));
    if (given.length === 0) throw new Problem('lab-no-goals');
    const [trial, { language, text: code }] = [form.get(), lab.drafts];
    const address = new URL(`?game=${trial.game}`, location.href);
    address.hash = await pack({ title, brief, trial, goals: given, language, code });
    link = address;
  };
  return () => {
    const { words } = lab;
    const measures = MEASURES.map((value) => [value, words.say(`lab-goal-${value}`)] as const);
    const rows = goals.map(
      (goal) =>
        html`<div class="buttons">
          ${select(words.say('lab-goal-measure'), measures, goal.measure, (measure) => (goal.measure = measure as Measure))}
          <input
            type="number"
            step="any"
            aria-label=${words.say('lab-goal-value')}
            @input=${typed((value) => (goal.value = value))}
          />
        </div>`,
    );
    return html`<div class="tool">
      <p>${words.say('lab-assign-intro')}</p>
      <div class="columns">
        <div class="tool">
          <label class="stacked"
            >${words.say('lab-assign-title')}<input @input=${typed((text) => (title = text))}
          /></label>
          <label class="stacked"
            >${words.say('lab-assign-brief')}<textarea
              rows="3"
              @input=${typed((text) => (brief = text))}
            ></textarea>
          </label>
          <strong>${words.say('lab-goals')}</strong>
          ${rows}
          <div class="buttons">
            ${button(words.say('lab-add-goal'), () => lab.attempt(() => goals.push({ measure: MEASURES[0], value: '' })))}
            ${button(words.say('lab-make-link'), () => lab.attempt(make), 'primary')}
          </div>
          ${
            link &&
            html`<label class="stacked"
                >${words.say('lab-link')}<input readonly .value=${link.href}
              /></label>
              <div class="buttons">${copier.render(words, link.href)}</div>
              ${when(isPrivate(link), () => html`<p class="advice">${words.say('lab-link-private')}</p>`)}`
          }
        </div>
        ${form.render()}
      </div>
    </div>`;
  };
}

function goalLine(words: Words, { measure, value }: Goal, tally?: Tally): TemplateResult {
  const mean = tally && estimate(valuesOf(tally, measure))?.mean;
  const wanted = `${words.say(`lab-goal-${measure}`)} ${words.tell(value)}`;
  if (!tally || mean === undefined)
    return html`<li class="entry">${swatch('neutral')}${wanted}</li>`;
  // Otherwise dying at once would be the quickest way.
  const hasWonAll = tally.results.every(({ outcome }) => outcome === 'win');
  const isMet = measure === 'steps' ? hasWonAll && mean <= value : mean >= value;
  const text = words.say(isMet ? 'lab-goal-met' : 'lab-goal-missed', {
    goal: wanted,
    mean: words.tell(mean),
  });
  return html`<li class="entry">${swatch(isMet ? 'good' : 'danger')}${text}</li>`;
}

export function assignmentCard(lab: Lab, { title, brief, trial, goals }: Assignment): Part {
  const results = new Results(lab);
  let tally: Tally | undefined;
  const check = async (): Promise<void> => {
    tally = undefined;
    tally = (
      await results.run(trial, [{ name: lab.words.say('agent-mine'), code: lab.drafts.code }])
    )?.[0];
  };
  const usual = new Map(lab.game.options.map((spec) => [spec.name, spec.default]));
  const changed = Object.entries(trial.options).filter(
    ([name, value]) => usual.get(name) !== value,
  );
  return () => {
    const { words } = lab;
    const named = (key: string, otherwise: string): string =>
      words.has(key) ? words.say(key) : otherwise;
    const options = changed.length
      ? changed.map(
          ([name, value]) =>
            `${named(`${trial.game}-option-${name}`, name)}: ${named(`${trial.game}-option-${name}-${value}`, value)}`,
        )
      : words.say('lab-usual-rules');
    return html`<section class="assignment">
      <h2>${title || words.say('lab-tab-assign')}</h2>
      ${when(brief, () => html`<p class="brief">${brief}</p>`)}
      <p class="soft">
        ${words.say('lab-trial', { games: trial.games, seed: String(trial.seed), seconds: trial.seconds, options })}
      </p>
      <div role="status">
        <ul>
          ${goals.map((goal) => goalLine(words, goal, tally))}
        </ul>
      </div>
      <div class="buttons">
        ${button(words.say('lab-check'), () => lab.attempt(check), 'primary')}
      </div>
      ${results.render()}
    </section>`;
  };
}
