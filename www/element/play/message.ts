// The one sentence under the board, and the quieter line that says what the game is about.

import { type TemplateResult, html } from 'lit-html';
import { promptOf, sentence } from '../ui/stage';
import type { Ui } from '../ui/ui';

/** A snake does not wait for the reader, so its sentence does. */
const READING_MS = 2000;

export class Messenger {
  private shown = { text: '', since: 0 };
  private timer?: number;

  constructor(private readonly ui: Ui) {}

  render(): TemplateResult {
    const { ui } = this;
    const { view, game, arcade } = ui;
    const text = view.result || view.warning ? '' : this.hold(main(ui));
    // In a game for two the move is marked already.
    const names =
      view.reason && !view.players.length && text.match(new RegExp(game.cellPattern, 'g'));
    arcade.session.light(names || []);
    return html`<div class="message">
      <p part="reason">${sentence(ui, text)}</p>
      <p class="soft">${aside(ui)}</p>
    </div>`;
  }

  private hold(text: string): string {
    const [{ view, game }, now] = [this.ui, performance.now()];
    const isRushing = game.controls.input === 'steering' && view.activity === 'autoplay';
    const left = this.shown.since + READING_MS - now;
    clearTimeout(this.timer);
    if (text === this.shown.text) return text;
    if (isRushing && left > 0) this.timer = window.setTimeout(() => this.ui.update(), left);
    else
      this.shown = { text, since: isRushing && view.reason?.kind === 'move' ? now : -READING_MS };
    return this.shown.text;
  }
}

function main(ui: Ui): string {
  const { view, words } = ui;
  const { reason, advice, challenge, tip } = view;
  const isAutoplay = view.activity.startsWith('autoplay');
  const said = reason?.kind === 'thinking' ? undefined : reason?.text;
  if (view.isAiming) return words.say('prompt-aim');
  if (said && (isAutoplay || reason?.kind === 'hint')) return words.tell(said);
  const prompt = promptOf(ui);
  if (prompt) return prompt;
  if (reason?.kind === 'thinking' || isAutoplay) return words.say('why-title-thinking');
  const line = challenge?.task ?? advice ?? tip ?? (view.players.length ? said : undefined);
  if (line) return words.tell(line);
  const isOwnTurn = view.isPersonsTurn && view.activity !== 'held';
  if (view.players.length) return isOwnTurn ? words.say('your-move') : '';
  if (!challenge?.race || view.summary.steps === 0)
    return words.say(matchMedia('(pointer: coarse)').matches ? 'steer-swipe' : 'steer-keys');
  const lead = view.summary.score - challenge.race.score;
  const who = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  return words.say('race-lead', { lead: who, count: Math.abs(lead) });
}

function aside({ view: { challenge, summary, players, offers }, words, game }: Ui): string {
  const [kind, number] = challenge?.entry ?? [];
  if (challenge?.isHelped) return words.say('no-stars');
  if (offers.some(({ isMain }) => isMain)) return '';
  if (challenge?.beat) return words.say('to-beat', { result: challenge.beat });
  if (players.length && summary.steps === 0 && !challenge?.task && game.hasLevels)
    return words.say(`${game.name}-howto`);
  if (kind === 'level') return words.say(`${game.name}-level-${number}-idea`);
  return players.length ? '' : words.say(`${game.name}-howto`);
}
