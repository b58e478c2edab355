// Choices on one side, the game as students will see it on the other, and the markup to paste.

import { html } from 'lit-html';
import { site } from 'virtual:assets';
import type { Tools } from '../core/engine';
import { messageOf } from '../core/problem';
import type { Store } from '../../generated/tools';
import { type Content, button, field, select, typed, when } from '../../lib/elements';
import { download } from '../../lib/files';
import { HOSTS, type Host, isPrivate, siteAt, snippet } from '../../lib/snippets';
import type { Ui } from '../ui/ui';
import { Copier } from './copy';
import { EmbedForm } from './embed-form';
import { bake } from './offline-file';

const PUBLIC_ADDRESS = 'public-address';

export function embed(ui: Ui, tools: Tools, store: Store): () => Content {
  const [{ session }, { name }] = [ui.arcade, ui.game];
  const [copier, id] = [
    new Copier(() => ui.update()),
    `arcade-${Math.random().toString(36).slice(2, 8)}`,
  ];
  const isReachable = site !== undefined && !isPrivate(site);
  let [host, address, problem]: [Host, string, string] = [
    'lms',
    store.setting(PUBLIC_ADDRESS) ?? '',
    '',
  ];
  let [settings, preview]: [URLSearchParams?, HTMLElement?] = [];
  const fail = (message: string): void => {
    problem = message;
    ui.update();
  };
  const refresh = (): void => {
    fail('');
    try {
      settings = new URLSearchParams(tools.embedSettings(session.shared(), form.choices(false)));
    } catch (error) {
      settings = undefined;
      return fail(ui.words.tell(messageOf(error)));
    }
    const element = (preview = document.createElement('agent-arcade'));
    for (const [option, value] of [
      ['lang', ui.words.lang],
      ...settings,
      ['embed', '1'],
      ['resume', '0'],
    ] as [string, string][])
      element.setAttribute(option, value);
    // The preview is no game of the page's, which must not hear it.
    for (const type of ['arcade-step', 'arcade-end', 'arcade-error', 'arcade-answer'])
      element.addEventListener(type, (event) => event.stopPropagation());
    // What the preview refuses at its start would be refused on the course page too.
    const refuse = ({ detail }: CustomEvent<{ message: string }>): unknown =>
      element === preview && fail(detail.message);
    element.addEventListener('arcade-error', refuse);
    const started = (): void => element.removeEventListener('arcade-error', refuse);
    element.ready.then(started, started);
  };
  const form = new EmbedForm(ui, refresh);
  const save = (): void =>
    void bake(
      name,
      new URLSearchParams(tools.embedSettings(session.shared(), form.choices(true))),
    ).then(
      (file) => download(`${name}.html`, file, 'text/html'),
      (error: unknown) => fail(ui.words.tell(messageOf(error))),
    );
  const setAddress = (typed: string): void => {
    store.setSetting(PUBLIC_ADDRESS, (address = typed));
    ui.update();
  };
  const setHost = (chosen: string): void => {
    host = chosen as Host;
    ui.update();
  };
  refresh();

  return () => {
    const { words } = ui;
    const published = isReachable ? site : siteAt(address);
    const warning =
      !published && address.trim()
        ? 'embed-bad-address'
        : !published || isPrivate(published)
          ? 'embed-private'
          : '';
    const folder = published ?? site;
    const code =
      folder && settings && !problem
        ? snippet(host, { site: folder, title: words.say(`${name}-title`), settings, id })
        : '';
    return html`<div class="embedding">
      ${form.render(html`<div role="alert">${when(problem, () => html`<p class="advice">${problem}</p>`)}</div>`)}
      <div class="tool">
        <div class="preview">${preview}</div>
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
          ${copier.render(words, code)}${button(words.say('embed-download'), save, '', !problem)}
        </div>
      </div>
    </div>`;
  };
}
