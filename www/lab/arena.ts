// Chosen agents on the same seeds, side by side.

import { html } from 'lit-html';
import { GUEST } from '../core/arcade';
import { Problem } from '../core/problem';
import { button } from '../lib/elements';
import { agentFields, agentTitle } from '../ui/fields';
import type { Entrant } from './contest';
import type { Lab, Part } from './lab';
import { Results } from './results';
import { trialForm } from './trial-form';

export function arena(lab: Lab): Part {
  const { arcade, game } = lab;
  const isRoundRobin = game.options.some(({ kind }) => kind.type === 'opponent');
  const [form, results] = [trialForm(lab, { hasOpponent: false }), new Results(lab, true)];
  const agents = [GUEST, ...(game.headline?.rivals ?? [])];
  const replace = (index: number, ...chosen: string[]): void => {
    agents.splice(index, 1, ...chosen);
    lab.update();
  };
  const entrant = (typed: string): Entrant => {
    if (typed === GUEST) return { name: lab.words.say('agent-mine'), code: lab.drafts.code };
    const agent = arcade.session.canonicalAgent(typed);
    return { name: agentTitle(lab, agent), agent };
  };
  const start = async (): Promise<void> => {
    const least = isRoundRobin ? 2 : 1;
    if (agents.length < least) throw new Problem('lab-too-few', { least });
    await results.run(form.get(), agents.map(entrant), isRoundRobin);
  };
  return () => {
    const { words } = lab;
    const rows = agents.map(
      (agent, index) =>
        html`<div class="buttons">
          ${agentFields(lab, words.say('agent'), agent, (chosen) => replace(index, chosen), [GUEST])}${button(words.say('lab-remove'), () => replace(index), 'small')}
        </div>`,
    );
    return html`<div class="tool">
      <p>${words.say(isRoundRobin ? 'lab-arena-round-robin' : 'lab-arena-intro')}</p>
      <div class="columns">
        <div class="tool">
          ${rows}
          <div class="buttons">
            ${button(words.say('lab-add'), () => replace(agents.length, game.defaultAgent))}
            ${button(words.say('lab-start'), () => lab.attempt(start), 'primary')}
          </div>
        </div>
        ${form.render()}
      </div>
      ${results.render()}
    </div>`;
  };
}
