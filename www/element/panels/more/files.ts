// Opens files and pasted text, lists the games of a file, and saves in the game's formats.

import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { loadTools } from '../../core/engine';
import { type Content, button, typed, when } from '../../../lib/elements';
import { download, filePicker } from '../../../lib/files';
import type { PanelMaker, Ui } from '../../ui/ui';

/** The rest are reached by searching. */
const MAX_LISTED = 200;
const ROWS = 6;

/** What was typed outlasts a look at another tab. */
const texts = new WeakMap<Ui, string>();

export const files: PanelMaker = async (ui) => {
  const [{ arcade }, tools] = [ui, await loadTools()];
  let search = '';
  let file = { serial: NaN, titles: [] as string[] };
  const list = ([serial, shown]: [number, number]): Content => {
    const { words } = ui;
    if (file.serial !== serial)
      [file, search] = [{ serial, titles: arcade.session.fileTitles() }, ''];
    const label = words.say('files-games', { count: file.titles.length });
    const options = (): Content =>
      file.titles
        .map((title, index) => ({ index, title: title && `${index + 1}. ${title}` }))
        .filter(({ title, index }) =>
          (title || String(index + 1)).toLowerCase().includes(search.trim().toLowerCase()),
        )
        .slice(0, MAX_LISTED)
        .map(
          ({ index, title }) =>
            html`<option value=${index} title=${title} .selected=${index === shown}>
              ${title || words.say('files-untitled', { number: index + 1 })}
            </option>`,
        );
    const find = (typed: string): void => {
      search = typed;
      ui.update();
    };
    return html`<strong>${label}</strong>
      ${when(file.titles.length > ROWS, () => html`<input type="search" aria-label=${words.say('files-search')} placeholder=${words.say('files-search')} .value=${search} @input=${typed(find)} />`)}
      <select
        size=${Math.min(ROWS, file.titles.length)}
        aria-label=${label}
        @change=${typed((index) => arcade.send({ openFromFile: Number(index) }))}
      >
        ${guard([serial, search, shown, words], options)}
      </select>`;
  };
  const save = (format: string, name: string) => (): void =>
    arcade.attempt(() => {
      const text = tools.writeFile(arcade.session.record(), format);
      texts.set(ui, text);
      download(name, text);
      ui.update();
    });
  const saveButtons = (): Content => {
    const { words, game } = ui;
    const formats = tools.exportsOf(arcade.session.setup());
    return when(
      formats.length,
      () =>
        html`<div class="buttons">
          <span class="soft">${words.say('files-save')}</span
          >${formats.map(([format, name]) => button(words.say(`${game.name}-format-${format}`), save(format, name), 'small'))}
        </div>`,
    );
  };
  return {
    render() {
      const { words, game, view } = ui;
      return html`${view.file && list(view.file)}
        <p class="soft">
          ${words.say(`${game.name}-formats`)}${words.say('sentence-gap')}${words.say('files-help')}
        </p>
        <textarea
          rows="3"
          spellcheck="false"
          aria-label=${words.say('files-text')}
          placeholder=${words.say('files-text')}
          .value=${texts.get(ui) ?? ''}
          @input=${typed((text) => texts.set(ui, text))}
        ></textarea>
        <div class="buttons">
          ${button(words.say('files-load'), () => ui.sends({ paste: texts.get(ui) ?? '' })())}
          ${filePicker(words.say('files-open'), ([file]) => file && arcade.attempt(() => arcade.openFile(file)))}
        </div>
        ${guard([view.serial, words], saveButtons)}`;
    },
  };
};
