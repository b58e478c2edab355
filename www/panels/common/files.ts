// Opens files and pasted text, lists the games of a file, and saves in the game's formats.

import { button, fill, h } from '../../lib/dom';
import { download, filePicker } from '../../lib/files';
import { whenChanged } from '../../ui/widget';
import type { Desk, Panel } from '../panel';

/** The rest are reached by searching. */
const MAX_LISTED = 200;

export const files: Panel = (desk) => {
  const { arcade } = desk;
  const {
    words,
    config: { game },
  } = arcade;
  const text = h('textarea', {
    rows: 3,
    spellcheck: 'false',
    'aria-label': words.say('files-text'),
    placeholder: words.say('files-text'),
  });
  const openText = (): void =>
    arcade.attempt(() => arcade.configure(new Map([['load', text.value]])));
  const picker = filePicker(
    words.say('files-open'),
    {},
    ([file]) => file && arcade.attempt(() => arcade.openFile(file)),
  );
  const savers = game.exports.map(([format, extension]) => {
    const save = (): void => {
      text.value = arcade.session.table.write(format);
      download(`${game.name}.${extension}`, text.value);
    };
    return button(
      'small',
      {},
      () => arcade.attempt(save),
      words.say(`${game.name}-format-${format}`),
    );
  });
  const games = h('div.tool');
  return {
    element: h(
      'div.tool',
      {},
      games,
      h(
        'p.soft',
        {},
        words.say(`${game.name}-formats`),
        words.say('sentence-gap'),
        words.say('files-help'),
      ),
      text,
      h('div.buttons', {}, button('small', {}, openText, words.say('files-load')), picker),
      savers.length > 0 &&
        h('div.buttons', {}, h('span.soft', {}, words.say('files-save')), ...savers),
    ),
    update: whenChanged(
      () => arcade.shelf,
      (shelf) => {
        const titles = shelf?.titles() ?? [];
        games.hidden = titles.length < 2;
        fill(games, ...(games.hidden ? [] : list(desk, titles)));
      },
    ),
  };
};

function list({ arcade }: Desk, titles: string[]): HTMLElement[] {
  const { words } = arcade;
  const label = words.say('files-games', { count: titles.length });
  const select = h('select', { size: 6, 'aria-label': label });
  const search = h('input', {
    type: 'search',
    'aria-label': words.say('files-search'),
    placeholder: words.say('files-search'),
  });
  const rows = titles.map((title, index) => ({
    index,
    text: title ? `${index + 1}. ${title}` : words.say('files-untitled', { number: index + 1 }),
  }));
  const filter = (): void => {
    const wanted = search.value.trim().toLowerCase();
    const found = rows
      .filter(({ text }) => text.toLowerCase().includes(wanted))
      .slice(0, MAX_LISTED);
    fill(
      select,
      ...found.map(({ index, text }) => h('option', { value: index, title: text }, text)),
    );
  };
  search.addEventListener('input', filter);
  select.addEventListener('change', () =>
    arcade.attempt(() => arcade.shelf && arcade.open(arcade.shelf.open(Number(select.value)))),
  );
  filter();
  select.selectedIndex = 0;
  search.hidden = titles.length <= select.size;
  return [h('strong', {}, label), search, select];
}
