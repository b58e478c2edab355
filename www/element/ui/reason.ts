// The Why tab: the agent's sentence, its best moves, and the legend of its marks.

import { type TemplateResult, html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type LegendEntry, type Reason, type Tone, paintSwatch } from '../../generated/page';
import { type Content, button, when } from '../../lib/elements';
import type { Words } from '../../lib/words';
import { agentTitle, splitAgent } from './fields';
import { sentence } from './stage';
import type { Ui } from './ui';

/** The rest are under Details. */
const ALTERNATIVES_SHOWN = 3;
const SWATCH_PIXELS = 48;

function rules({ view, words, game }: Ui): string {
  const target = view.challenge?.race?.target;
  return target ? words.say('race-rules', { target }) : words.say(`${game.name}-rules`);
}

/** The one sentence that matters now: a reason, else advice, what has just happened, or the rules. */
export function reasonLine(ui: Ui): TemplateResult {
  const { view, words } = ui;
  const { reason, advice, narration } = view;
  const story =
    ui.shows('log') && !view.ending && (view.summary.steps > 0 || !ui.shows('help'))
      ? narration
      : [];
  const text = reason
    ? words.tell(
        reason.text ?? {
          key: reason.kind === 'thinking' ? 'why-title-thinking' : 'why-unexplained',
          args: {},
        },
      )
    : (advice ? [advice] : story).map((line) => words.tell(line)).join(words.say('sentence-gap')) ||
      (ui.shows('help') ? rules(ui) : '');
  return html`<span class="reason" part="reason">${sentence(ui, text)}</span>`;
}

export function progress(
  words: Words,
  label: string,
  share: number | undefined,
  onStop: () => void,
): TemplateResult {
  return html`<div class="working">
    <span class="soft">${label}</span
    ><progress aria-label=${label} value=${share ?? nothing}></progress
    >${button(words.say('stop'), onStop, 'small')}
  </div>`;
}

export function working(ui: Ui, label: string): Content {
  return ui.view.work && progress(ui.words, label, ui.view.work.share, ui.sends('stop'));
}

export function details(
  ui: Ui,
  name: string,
  title: string,
  content: () => Content,
): TemplateResult {
  const isOpen = ui.opened.unfolded.has(name);
  const flip = (event: Event): void => {
    event.preventDefault();
    ui.toggle(name);
  };
  return html`<details ?open=${isOpen}>
    <summary @click=${flip}>${title}</summary>
    ${when(isOpen, content)}
  </details>`;
}

export function why(ui: Ui): TemplateResult {
  const { view, words, game } = ui;
  const { reason, advice } = view;
  const agent = reason?.agent;
  const breakdown = (): TemplateResult =>
    html`<div class="more">
      ${agent && when(agent !== ui.view.guest, () => html`<p class="soft">${words.say(`${game.name}-agent-${splitAgent(agent).name}-idea`)}</p>`)}
      <ul>
        ${reason?.alternatives.map(({ label, text, details }) => html`<li><strong>${words.tell(label)} (${words.tell(text)})</strong> ${words.tell(details)}</li>`)}
      </ul>
    </div>`;
  return html`<section class="why">
    ${reason && html`<h2>${words.say(`why-title-${reason.kind}`, { agent: agent ? agentTitle(ui, agent) : '' })}</h2>`}
    <p>${reasonLine(ui)}</p>
    ${when(!view.ending, () => working(ui, words.say('why-title-thinking')))}
    ${reason && advice && html`<p class="advice">${words.tell(advice)}</p>`}
    ${reason && ranking(ui, reason)} ${reason && legend(words, reason.legend)}
    ${reason?.basis && html`<p class="basis soft">${sentence(ui, words.tell(reason.basis))}</p>`}
    ${reason?.note && html`<p class="note">${words.tell(reason.note)}</p>`}
    ${when(agent, () => details(ui, 'details', words.say('why-details'), breakdown))}
  </section>`;
}

export function ranking({ words }: Ui, { alternatives, measure, ranksCosts }: Reason): Content {
  if (!measure || alternatives.length === 0) return undefined;
  const shown = alternatives.slice(0, ALTERNATIVES_SHOWN);
  const sign = ranksCosts ? -1 : 1;
  const values = shown.map(({ value }) => sign * value);
  // The larger the number beside it, the longer. Where some are below zero, the least is a stub.
  const [least, high] = [Math.min(...values), Math.max(...values)];
  const low = least < 0 ? least - 0.08 * (high - least || 1) : 0;
  return html`<table class="ranking">
    <caption>
      ${words.tell(measure)}
    </caption>
    <tbody>
      ${shown.map(
        ({ label, value, text, chosen }) =>
          html`<tr aria-current=${chosen ? 'true' : nothing}>
            <th scope="row">${words.tell(label)}</th>
            <td class="track">
              <span
                ><span .style=${`width:${(100 * (sign * value - low)) / (high - low || 1)}%`}></span
              ></span>
            </td>
            <td class="value">${words.tell(text)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function legend(words: Words, entries: LegendEntry[]): Content {
  return when(
    entries.length,
    () =>
      html`<ul class="legend">
        ${entries.map(({ key, tone, isLine }) => html`<li>${swatch(tone, isLine)}${words.say(key)}</li>`)}
      </ul>`,
  );
}

export function swatch(tone: Tone, isLine = false): unknown {
  return guard([tone, isLine], () => {
    const canvas = Object.assign(document.createElement('canvas'), {
      className: 'swatch',
      width: SWATCH_PIXELS,
      height: SWATCH_PIXELS,
    });
    const context = canvas.getContext('2d');
    canvas.setAttribute('aria-hidden', 'true');
    if (context) paintSwatch(context, tone, SWATCH_PIXELS, isLine);
    return canvas;
  });
}
