// The editor and the agent's printed output, beside the board.

import { html } from 'lit-html';
import { GUEST } from '../core/arcade';
import { Problem, excerpt } from '../core/problem';
import { limits } from '../generated/worker';
import { button, select } from '../lib/elements';
import { download, filePicker, readText } from '../lib/files';
import { Editor } from './editor';
import { GuestAgent } from './guest';
import type { Lab, Part } from './lab';
import { LANGUAGES, type Language } from './starters';
import { type Remarks, Student } from './student';

const MAX_OUTPUT_KEPT = 20_000;

export function write(lab: Lab, seconds: number): Part {
  const { arcade, drafts } = lab;
  const pane = Object.assign(document.createElement('div'), { className: 'editor' });
  let editor: Editor | undefined;
  let [printed, frame, blamedLine, saved] = ['', 0, 0, ''];

  const print = (text: string): void => {
    printed = (printed + text).slice(-MAX_OUTPUT_KEPT);
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      lab.update();
      pane.nextElementSibling?.scrollTo(0, 1e9);
    });
  };
  const hear = ({ printed, error }: Remarks): void => {
    if (typeof printed === 'string') print(printed);
    blamedLine = error?.file === drafts.fileName ? Number(error.line) : 0;
  };
  const run = (): void =>
    lab.attempt(() => {
      const student = new Student(drafts.code, seconds, hear);
      if (arcade.guest instanceof GuestAgent) arcade.guest.replace(student);
      else arcade.guest = new GuestAgent(student);
      printed = '';
      editor?.blame();
      arcade.handle('allowGuest');
      for (const command of [{ seek: 0 }, { agent: GUEST }, { autoplay: true }])
        arcade.send(command);
      arcade.host.scrollIntoView({ block: 'nearest' });
    });
  const open = (language: Language): void => {
    drafts.choose(language);
    editor?.close();
    const onChange = (code: string): void => {
      saved = drafts.save(code) ? 'lab-saved' : 'lab-unsaved';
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
  const load = async (file: File): Promise<void> => {
    const megabytes = limits().submissionMegabytes;
    if (file.size > megabytes * 2 ** 20) throw new Problem('error-too-large', { megabytes });
    if (!/\.(py|m?js)$/i.test(file.name))
      throw new Problem('lab-not-code', { file: excerpt(file.name) });
    const text = await readText(file);
    open(/\.py$/i.test(file.name) ? 'python' : 'javascript');
    editor?.replace(text);
  };

  arcade.host.addEventListener('arcade-error', ({ detail: { message } }) => {
    print(`${message}\n`);
    editor?.blame(blamedLine, message);
    blamedLine = 0;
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
          @click=${() => editor?.replace(drafts.starter)}
        >
          ${words.say('lab-reset')}
        </button>
        <span class="soft" role="status">${saved && words.say(saved)}</span>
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
