// What both views say of a challenge and of a result, and the dialogs that belong to them.

import { type TemplateResult, html } from 'lit-html';
import { importPart } from '../core/download';
import type { ResultView } from '../../generated/page';
import { type Content, ICONS, button, icon, when } from '../../lib/elements';
import type { Ui } from './ui';

/** What kind of game is on screen, and its name. */
export function titleOf({ view, words, game }: Ui): [kind: string, name: string] {
  const [{ challenge, rank }, title] = [view, words.say(`${game.name}-title`)];
  const [kind, number = ''] = challenge?.entry ?? [];
  if (kind === 'daily') return [words.date(number), words.say(`${game.name}-daily`)];
  if (kind === 'puzzle') return [title, words.say('puzzle-number', { number })];
  const name = (number || rank) && words.say(`${game.name}-level-${number || rank}`);
  if (kind)
    return [words.say(rank ? 'opponent-number' : 'level-number', { number }), name || title];
  return [words.say(challenge ? 'friends-challenge' : 'free-play'), name || title];
}

export function stars({ words }: Pick<Ui, 'words'>, count: number): TemplateResult {
  return html`<span class="stars" role="img" aria-label=${words.say('result-stars', { count })}
    >${[1, 2, 3].map((each) => html`<i class=${each <= count ? 'on' : ''}>${icon(ICONS.star)}</i>`)}</span
  >`;
}

/** The results side by side, and what there is to say about them. */
export function resultRows(ui: Ui, result: ResultView, more: string[] = []): TemplateResult {
  const said = [...result.details.map((detail) => ui.words.tell(detail)), ...more];
  return html`${table(ui, result)}${when(said.length, () => html`<p class="soft">${said.join(' ')}</p>`)}`;
}

function table({ words }: Ui, { rows }: ResultView): Content {
  return when(
    rows.length,
    () =>
      html`<dl class="results">
        ${rows.map(
          ([whose, result]) =>
            html`<div>
              <dt>${words.tell(whose)}</dt>
              <dd>${words.tell(result)}</dd>
            </div>`,
        )}
      </dl>`,
  );
}

/** The one that applies now comes first. */
export function resultButtons(ui: Ui, { next, beat, isSuccess, isOwn }: ResultView): Content[] {
  const { view, words, game } = ui;
  const goesOn = next && (view.challenge ? isSuccess && isOwn : isSuccess || !view.isSetUp);
  const make = (label: string, path: string, onClick: () => void, kind: string): TemplateResult =>
    button([icon(path), html`<span>${label}</span>`], onClick, kind);
  const onward =
    next &&
    make(words.tell(next[0]), ICONS.forward, ui.sends({ open: next[1] }), goesOn ? 'primary' : '');
  const canRetry = view.challenge ?? ui.shows('new');
  const again = canRetry
    ? make(words.say('try-again'), ICONS.retry, ui.sends('retry'), goesOn ? '' : 'primary')
    : undefined;
  const isWorthSharing = beat && (isSuccess || (game.controls.input === 'steering' && beat[0] > 0));
  return [
    ...(goesOn ? [onward, again] : [again, onward]),
    isWorthSharing ? make(words.say('friend'), ICONS.share, opens(ui, 'friend'), '') : undefined,
    ui.shows('autoplay')
      ? make(words.say('watch-ai'), ICONS.play, ui.sends('watch'), '')
      : undefined,
  ].filter(Boolean);
}

export function opens(ui: Ui, name: 'levels' | 'friend'): () => void {
  return () =>
    ui.arcade.attempt(async () => (await importPart(() => import('../play/dialogs')))[name](ui));
}
