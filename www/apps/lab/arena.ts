// Chosen agents on the same seeds, side by side.

import { html } from 'lit-html';
import { GUEST } from '../../lib/page-options';
import { Problem } from '../../element/core/problem';
import { Contest, type Contender } from '../../generated/lab';
import { button, checkbox, field, when } from '../../lib/elements';
import { agentFields, agentTitle } from '../../element/ui/fields';
import type { Lab, Part } from './lab';
import { hasOpponent, planForm, planOf, usualSettings } from './plan-form';
import { Results } from './results';
import { Run } from './run';

export function arena(lab: Lab): Part {
  const { arcade, game } = lab;
  const [settings, run] = [usualSettings(lab), new Run(lab, 'score')];
  const results = new Results(lab, run);
  // An assignment names its own opponent.
  let isTournament = hasOpponent(lab) && !lab.assignment;
  const agents = [GUEST, ...(game.headline?.rivals ?? [])];
  const replace = (index: number, ...chosen: string[]): void => {
    agents.splice(index, 1, ...chosen);
    lab.update();
  };
  const entrant = (typed: string): [string, Contender] => {
    if (typed === GUEST) return [lab.words.say('agent-mine'), { program: lab.drafts.code }];
    const agent = arcade.session.canonicalAgent(typed);
    return [agentTitle(lab, agent), { builtIn: agent }];
  };
  const start = async (): Promise<void> => {
    const least = isTournament ? 2 : 1;
    if (agents.length < least) throw new Problem('lab-too-few', { least });
    const contest = new Contest({ ...planOf(lab, settings), isTournament }, agents.map(entrant));
    results.isTournament = isTournament;
    await run.start(contest);
  };
  const setTournament = (isOn: boolean): void => lab.attempt(() => (isTournament = isOn));
  return () => {
    const { words } = lab;
    const rows = agents.map(
      (agent, index) =>
        html`<div class="buttons">
          ${agentFields(lab, words.say('agent'), agent, (chosen) => replace(index, chosen), [GUEST])}${button(words.say('lab-remove'), () => replace(index), 'small')}
        </div>`,
    );
    return html`<div class="tool">
      <p>${words.say(isTournament ? 'lab-arena-round-robin' : 'lab-arena-intro')}</p>
      <div class="columns">
        <div class="tool">
          ${rows}
          ${when(hasOpponent(lab), () => html`<div class="buttons">${field(words.say('lab-tournament'), checkbox(isTournament, setTournament))}</div>`)}
          <div class="buttons">
            ${button(words.say('lab-add'), () => replace(agents.length, game.defaultAgent))}
            ${button(words.say('lab-start'), () => lab.attempt(start), 'primary')}
          </div>
        </div>
        ${planForm(lab, settings, () => undefined, isTournament ? ['opponent'] : [])}
      </div>
      ${results.render()}
    </div>`;
  };
}
