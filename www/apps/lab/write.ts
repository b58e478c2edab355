// The editor and the agent's printed output, beside the board.

import { html } from 'lit-html';
import { guests } from '../../element/core/arcade';
import { Problem, excerpt } from '../../element/core/problem';
import { maxCodeMegabytes } from '../../generated/lab';
import { type Content, button, select, when } from '../../lib/elements';
import { download, filePicker, readText } from '../../lib/files';
import { LANG_TAGS } from '../../lib/lang';
import { GUEST } from '../../lib/page-options';
import { Editor } from './editor';
import { GuestAgent } from './guest';
import type { Lab, Part } from './lab';
import { LANGUAGES, type Language } from './starters';

const MAX_OUTPUT_KEPT = 20_000;

export function write(lab: Lab): Part {
  const { arcade, drafts } = lab;
  const pane = Object.assign(document.createElement('div'), { className: 'editor' });
  let editor: Editor | undefined;
  let [printed, frame, saved, showsVersions] = ['', 0, '', false];

  const print = (text: string): void => {
    printed = (printed + text).slice(-MAX_OUTPUT_KEPT);
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      lab.update();
      pane.nextElementSibling?.scrollTo(0, 1e9);
    });
  };
  const guest = new GuestAgent(drafts, lab.assignment?.seconds ?? 1, {
    show: print,
    blame: ({ place, cause }) =>
      editor?.blame(place?.file === drafts.fileName ? place.line : 0, lab.words.tell(cause)),
    restart() {
      printed = '';
      editor?.blame();
      print('');
    },
  });
  guests.set(arcade.host, guest);
  const run = (): void =>
    lab.attempt(() => {
      guest.stop();
      // A failing case or a tournament's game is only on show. The agent runs under the lab's rules.
      const { options } = JSON.parse(arcade.session.setup()) as { options: Record<string, string> };
      const isOnShow = Object.entries(options).some(
        ([name, value]) =>
          name !== 'side' &&
          arcade.view.options[name] !== value &&
          arcade.view.options[name] !== GUEST,
      );
      if (isOnShow) void arcade.call({ reset: [] });
      for (const command of [{ seek: 0 }, { agent: GUEST }, { autoplay: true }])
        arcade.send(command);
      arcade.host.scrollIntoView({ block: 'nearest' });
    });
  const open = (language: Language): void => {
    drafts.stored.choose(language);
    editor?.close();
    const onChange = (code: string): void => {
      saved = drafts.stored.save(language, code) ? 'lab-saved' : 'lab-unsaved';
      lab.update();
    };
    editor = new Editor(pane, {
      language,
      code: drafts.text,
      label: lab.words.say('lab-editor'),
      onChange,
      onRun: run,
    });
  };
  /** What was there stays, as an earlier version. */
  const replace = (language: Language, text: string): void => {
    if (language !== drafts.language) open(language);
    drafts.stored.beginVersion();
    editor?.replace(text);
    drafts.stored.beginVersion();
    showsVersions = false;
  };
  const load = async (file: File): Promise<void> => {
    const megabytes = maxCodeMegabytes();
    if (file.size > megabytes * 2 ** 20) throw new Problem('error-too-large', { megabytes });
    if (!/\.(py|m?js)$/i.test(file.name))
      throw new Problem('lab-not-code', { file: excerpt(file.name) });
    const text = await readText(file);
    replace(/\.py$/i.test(file.name) ? 'python' : 'javascript', text);
  };
  const versionList = (): Content => {
    const { words } = lab;
    const dates = new Intl.DateTimeFormat(LANG_TAGS[words.lang], {
      dateStyle: 'medium',
      timeStyle: 'medium',
    });
    const others = drafts.stored
      .versions()
      .filter(({ text }) => text.trim() && text !== drafts.text);
    const items = others.map(({ time, title, language, text }) => {
      const about = [
        dates.format(time),
        title,
        words.say(`lab-language-${language}`),
        words.say('lab-lines', { count: text.trimEnd().split('\n').length }),
      ];
      return html`<li title=${text.slice(0, 600)}>
        ${button(about.filter(Boolean).join(' · '), () => lab.attempt(() => replace(language as Language, text)), 'link')}
      </li>`;
    });
    return html`<div class="versions">
      <p class="soft">${words.say(items.length ? 'lab-versions-help' : 'lab-versions-none')}</p>
      <ul>
        ${items}
      </ul>
    </div>`;
  };

  arcade.host.addEventListener('arcade-error', ({ detail: { message } }) => print(`${message}\n`));
  arcade.host.addEventListener('arcade-end', ({ detail: { score } }) => {
    void guest.end(score).then((failure) => failure && print(`${lab.words.tell(failure)}\n`));
  });
  open(drafts.language);
  return () => {
    const { words } = lab;
    const languages = LANGUAGES.map(
      (value) => [value, words.say(`lab-language-${value}`)] as const,
    );
    return html`<div class="workbench">
      <div class="buttons">
        <button type="button" class="primary" title=${words.say('lab-run-title')} @click=${run}>
          ${words.say('lab-run')}
        </button>
        ${select(words.say('lab-language'), languages, drafts.language, (language) => lab.attempt(() => open(language as Language)))}
        ${filePicker(words.say('lab-open'), ([file]) => file && lab.attempt(() => load(file)), { accept: '.py,.js,.mjs' })}
        ${button(words.say('lab-download'), () => download(drafts.fileName, drafts.text), 'small')}
        <button
          type="button"
          class="small"
          title=${words.say('lab-reset-title')}
          @click=${() => lab.attempt(() => replace(drafts.language, drafts.starter))}
        >
          ${words.say('lab-reset')}
        </button>
        <button
          type="button"
          class="small"
          aria-expanded=${String(showsVersions)}
          @click=${() => lab.attempt(() => (showsVersions = !showsVersions))}
        >
          ${words.say('lab-versions')}
        </button>
        <span class="soft" role="status">${saved && words.say(saved)}</span>
        ${when(showsVersions, versionList)}
      </div>
      ${pane}
      <pre
        class="output"
        tabindex="0"
        role="log"
        aria-live="off"
        aria-label=${words.say('lab-output')}
        data-empty=${words.say('lab-output')}
        .textContent=${printed}
      ></pre>
    </div>`;
  };
}
