// The editor and the agent's printed output, beside the board.

import { GUEST } from '../core/arcade';
import { Problem, excerpt } from '../core/problem';
import { limits } from '../generated/worker';
import { button, h, setText } from '../lib/dom';
import { download, filePicker, readText } from '../lib/files';
import type { Drafts } from './drafts';
import { Editor } from './editor';
import { Seat } from './guest';
import type { Lab } from './lab';
import { LANGUAGES, type Language } from './starters';
import { type Remarks, Student } from './student';

const MAX_OUTPUT_KEPT = 20_000;

export function write(lab: Lab, drafts: Drafts, seconds: number): HTMLElement {
  const { arcade, words, signal } = lab;
  const [pane, saved] = [h('div.editor'), h('span.soft', { role: 'status' })];
  const output = h('pre.output', {
    tabindex: 0,
    role: 'log',
    'aria-live': 'off',
    'aria-label': words.say('lab-output'),
    'data-empty': words.say('lab-output'),
  });
  const language = h(
    'select',
    { 'aria-label': words.say('lab-language') },
    ...LANGUAGES.map((value) => h('option', { value }, words.say(`lab-language-${value}`))),
  );
  let editor: Editor | undefined;
  let [printed, frame, blamedLine] = ['', 0, 0];

  const print = (text: string): void => {
    printed = (printed + text).slice(-MAX_OUTPUT_KEPT);
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      setText(output, printed);
      output.scrollTop = output.scrollHeight;
    });
  };
  const hear = ({ printed, error }: Remarks): void => {
    if (typeof printed === 'string') print(printed);
    blamedLine = error?.file === drafts.fileName ? Number(error.line) : 0;
  };
  const run = (): void =>
    lab.attempt(() => {
      const student = new Student(drafts.code, seconds, hear);
      if (arcade.guest instanceof Seat) arcade.guest.replace(student);
      else arcade.guest = new Seat(student);
      printed = '';
      print('');
      editor?.blame();
      arcade.dismissProblems();
      arcade.configure(new Map([['agent', GUEST]]));
      arcade.session.seek(0);
      arcade.session.setAutoplay(true);
      arcade.host.scrollIntoView({ block: 'nearest' });
    });
  const open = (chosen: Language): void => {
    drafts.choose(chosen);
    language.value = chosen;
    editor?.close();
    const onChange = (code: string): void =>
      setText(saved, words.say(drafts.save(code) ? 'lab-saved' : 'lab-unsaved'));
    editor = new Editor(pane, {
      language: chosen,
      code: drafts.text,
      label: words.say('lab-editor'),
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

  language.addEventListener('change', () => open(language.value as Language));
  arcade.host.addEventListener(
    'arcade-error',
    ({ detail: { message } }) => {
      print(`${message}\n`);
      editor?.blame(blamedLine, message);
      blamedLine = 0;
    },
    { signal },
  );
  signal.addEventListener('abort', () => editor?.close());
  open(drafts.language);
  return h(
    'div.workbench',
    {},
    h(
      'div.buttons',
      {},
      button('primary', { title: words.say('lab-run-title') }, run, words.say('lab-run')),
      language,
      filePicker(
        words.say('lab-open'),
        { accept: '.py,.js,.mjs' },
        ([file]) => file && lab.attempt(() => load(file)),
      ),
      button('small', {}, () => download(drafts.fileName, drafts.text), words.say('lab-download')),
      button(
        'small',
        { title: words.say('lab-reset-title') },
        () => editor?.replace(drafts.starter),
        words.say('lab-reset'),
      ),
      saved,
    ),
    pane,
    output,
  );
}
