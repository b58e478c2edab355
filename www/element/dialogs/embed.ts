// Choices on one side, the game as students will see it on the other, and the markup to paste.

import { html } from 'lit-html';
import { site } from 'virtual:assets';
import type { Tools } from '../core/engine';
import { messageOf } from '../core/problem';
import type { Store } from '../../generated/tools';
import { type Content, button, field, select, typed, when } from '../../lib/elements';
import { packagedPage } from '../../lib/scorm';
import { HOSTS, type Host, fits, isPrivate, siteAt, snippet } from '../../lib/snippets';
import type { Ui } from '../ui/ui';
import { Copier } from './copy';
import { Downloader } from './downloader';
import { EmbedForm } from './embed-form';
import { OwnExercises } from './embed-memory';
import { Preview } from './embed-preview';
import { adder, exerciseList } from './embed-set';
import { bake } from './offline-file';
import { scormPackage } from './scorm';

const PUBLIC_ADDRESS = 'public-address';
const HOST = 'embed-host';

/** What the choices come to. Without settings, `remark` says why not. */
interface Made {
  settings?: URLSearchParams;
  remark?: string;
}

export function embed(ui: Ui, tools: Tools, store: Store): () => Content {
  const [{ session }, { name: game, hasLevels }] = [ui.arcade, ui.game];
  const update = (): void => ui.update();
  const [copier, preview, own] = [new Copier(update), new Preview(update), new OwnExercises(store)];
  const downloader = new Downloader(update, (error) => ui.words.tell(messageOf(error)));
  const id = `arcade-${Math.random().toString(36).slice(2, 8)}`;
  const isReachable = site !== undefined && !isPrivate(site);
  let host = HOSTS.find((each) => each === store.setting(HOST)) ?? HOSTS[0];
  let address = store.setting(PUBLIC_ADDRESS) ?? '';
  let made: Made = {};

  const make = (isFile: boolean): Made => {
    const { product } = form;
    if (product === 'own' && !own.all.length) return { remark: ui.words.say('embed-set-empty') };
    if (product === 'own' || product === 'ready') {
      const set =
        product === 'own'
          ? { practice: form.value('dealt'), exercises: own.all.join('|') }
          : { practice: form.value('set') };
      return { settings: new URLSearchParams([...Object.entries(set), ...form.looks()]) };
    }
    try {
      const { settings, warning } = tools.embedSettings(session.shared(), form.choices(isFile));
      return { settings: new URLSearchParams(settings), remark: warning && ui.words.tell(warning) };
    } catch (error) {
      return { remark: ui.words.tell(messageOf(error)) };
    }
  };
  const refresh = (): void => {
    made = make(false);
    if (made.settings) preview.show(made.settings, ui.words.lang);
    update();
  };
  const form = new EmbedForm(ui, store, refresh);
  const titleOf = (settings: URLSearchParams): string => {
    const set = settings.get('practice');
    return ui.words.say(set ? `set-${set}-title` : `${game}-title`);
  };
  const nameOf = (settings: URLSearchParams): string =>
    settings.has('practice') ? `practice-${settings.get('practice')}` : game;
  const saveFile = (): void => {
    const { settings } = make(true);
    const source = settings?.has('practice') ? packagedPage(settings)[0] : game;
    if (settings) downloader.save(`${nameOf(settings)}.html`, () => bake(source, settings));
  };
  const savePackage = (settings: URLSearchParams): void =>
    downloader.save(`scorm-${nameOf(settings)}.zip`, () =>
      scormPackage(titleOf(settings), settings),
    );
  const setAddress = (typed: string): void => {
    store.setSetting(PUBLIC_ADDRESS, (address = typed));
    update();
  };
  const setHost = (chosen: string): void => {
    store.setSetting(HOST, (host = chosen as Host));
    update();
  };
  refresh();

  return () => {
    const [{ words }, { product }] = [ui, form];
    const refusal = form.lacksAnswer
      ? words.say('error-no-answer')
      : made.settings && preview.refusal;
    const [settings, remark] = [refusal ? undefined : made.settings, refusal ?? made.remark];
    const published = isReachable ? site : siteAt(address);
    const folder = published ?? site;
    const isTooLong = settings && !fits(host, settings);
    const warning = isTooLong
      ? 'embed-too-long'
      : !published && address.trim()
        ? 'embed-bad-address'
        : !published || isPrivate(published)
          ? 'embed-private'
          : '';
    const code =
      folder && settings && !isTooLong
        ? snippet(host, { site: folder, title: titleOf(settings), settings, id })
        : '';
    const isSet = product === 'ready' || product === 'own';
    const canSave = Boolean(settings) && !downloader.isBusy;
    const more = html`<div role="alert">
        ${when(remark, () => html`<p class="advice">${remark}</p>`)}
      </div>
      ${when(product === 'exercise', () => adder(words, own, preview.isSettled ? settings : undefined, () => form.turnToSet()))}
      ${when(product === 'own', () => exerciseList(words, own, refresh, () => form.set('practice')('exercise')))}
      ${when(product === 'ready', () => html`<p class="soft note">${words.say('embed-ready-help')}</p>`)}
      ${when(product === 'play' && hasLevels, () => html`<p class="soft note">${words.say('embed-levels-help')}</p>`)}`;
    return html`<div class="embedding">
      <div class="choosing">${form.render(more)}</div>
      <div class="tool">
        <div class="preview">
          ${made.settings ? preview.element : html`<p class="soft">${words.say('embed-no-preview')}</p>`}
        </div>
        ${when(warning, () => html`<p class="advice">${words.say(warning)}</p>`)}
        <div class="buttons">
          ${field(
            words.say('embed-host'),
            select(
              words.say('embed-host'),
              HOSTS.map((each) => [each, words.say(`embed-host-${each}`)]),
              host,
              setHost,
            ),
          )}
          ${when(!isReachable, () => field(words.say('embed-address'), html`<input type="url" placeholder="https://example.edu/arcade/" .value=${address} @input=${typed(setAddress)} />`))}
        </div>
        <textarea readonly rows="2" aria-label=${words.say('embed-code')} .value=${code}></textarea>
        <div class="buttons">
          ${copier.render(words, code)}${button(words.say('embed-download'), saveFile, '', canSave)}
          ${when(isSet || (product === 'play' && hasLevels), () => button(words.say('download-package'), () => settings && savePackage(settings), '', canSave))}
          ${downloader.render(words)}
        </div>
      </div>
    </div>`;
  };
}
