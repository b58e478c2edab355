// An element with `practice`: a set of questions in place of a game. Rust deals and judges them.

import { render } from 'lit-html';
import sources from 'virtual:messages/practice';
import type { Message, Practice, PracticeCommand, PracticeView } from '../../generated/tools';
import { styleSheet } from '../../lib/elements';
import { entropy } from '../../lib/entropy';
import { download } from '../../lib/files';
import { LANG_TAGS, preferredLang } from '../../lib/lang';
import { THEMES, isOn } from '../../lib/page-options';
import { followTranslation } from '../../lib/translation';
import { typeSize } from '../../lib/turner';
import type { Words } from '../../lib/words';
import controlStyles from '../../styles/controls.css';
import hostStyles from '../../styles/host.css';
import practiceStyles from '../../styles/practice.css';
import tokens from '../../styles/tokens.css';
import { watchAttributes } from '../core/attributes';
import { type Tools, loadTools, loadWords } from '../core/engine';
import { Problem, messageOf } from '../core/problem';
import { storage } from '../core/storage';
import type { Core } from '../element';
import { Figure } from './figure';
import { type Sheet, screen } from './screens';

const SET_OPTIONS = ['practice', 'exercises', 'student', 'resume'];

const sheet = styleSheet(tokens, controlStyles, hostStyles, practiceStyles);

async function wordsFor(host: Element): Promise<Words> {
  const words = await loadWords(preferredLang(host.getAttribute('lang')));
  if (!words.has('set-check')) words.add(sources[words.lang]);
  return words;
}

class PracticeSheet implements Sheet {
  view: PracticeView;
  problem?: Message;
  savedAs?: string;
  readonly figure = new Figure((...given) => this.practice.paint(...given, this.leastType));
  private practice: Practice;
  private readonly frame = document.createElement('div');
  private reported = '';

  constructor(
    private readonly host: HTMLElement,
    private readonly tools: Tools,
    public words: Words,
  ) {
    this.practice = this.open();
    this.view = this.practice.view();
  }

  get theme(): string {
    const asked = this.host.getAttribute('theme')?.trim().toLowerCase();
    return THEMES.find((theme) => theme === asked) ?? 'auto';
  }

  /** `view=present` asks for a lecture's type. */
  private get leastType(): number {
    return this.host.getAttribute('view') === 'present' ? typeSize(document.documentElement) : 0;
  }

  get resume(): string {
    return this.host.getAttribute('resume') ?? '1';
  }

  get offersFile(): boolean {
    return !/\b(files|all)\b/i.test(this.host.getAttribute('hide') ?? '');
  }

  get isUnsaved(): boolean {
    return this.practice.isUnsaved();
  }

  showIn(root: ShadowRoot): void {
    const { frame, host } = this;
    frame.className = 'practice';
    followTranslation(frame);
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(frame);
    // Older browsers have no container queries.
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = host;
      frame.dataset.layout = width < 480 || (width < 640 && width < 1.2 * height) ? 'tall' : 'wide';
      frame.classList.toggle('low', height < 440);
    };
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(host);
    watchAttributes(host, (changes) => {
      const follow = async (): Promise<void> => {
        if (changes.some(([name]) => SET_OPTIONS.includes(name))) this.practice = this.open();
        this.words = await wordsFor(host);
      };
      void follow().then(
        () => this.draw(),
        (error: unknown) => this.draw(messageOf(error)),
      );
    });
    this.draw();
    measure();
  }

  send(command: PracticeCommand): void {
    const stage = ({ shown, total }: PracticeView): string => `${shown} ${total?.answered}`;
    const before = stage(this.view);
    try {
      this.practice.handle(command);
      this.savedAs = undefined;
      this.draw();
    } catch (error) {
      this.draw(messageOf(error));
    }
    if (stage(this.view) === before) return;
    // The control that was pressed has gone, or has another meaning now.
    this.frame.querySelector('.scrolls')?.scrollTo(0, 0);
    const first = this.frame.querySelector<HTMLElement & { ready?: Promise<void> }>('[data-first]');
    const focus = (): void => first?.focus({ preventScroll: true });
    if (first?.ready) first.ready.then(focus, () => undefined);
    else focus();
  }

  load(text: string): void {
    this.practice.load(text);
    this.draw();
  }

  file(): [name: string, text: string] {
    const file = this.practice.file();
    if (!file) throw new Error(this.words.say('set-welcome-text'));
    return file;
  }

  saveFile(): void {
    const [name, text] = this.file();
    download(name, text, 'application/json');
    this.savedAs = name;
    this.draw();
  }

  private open(): Practice {
    const [name = '', exercises = '', student = ''] = SET_OPTIONS.map(
      (option) => this.host.getAttribute(option) ?? undefined,
    );
    const kept = isOn(this.resume) ? storage : undefined;
    return new this.tools.Practice(name, exercises, student, kept, entropy());
  }

  private draw(problem?: Message): void {
    [this.view, this.problem] = [this.practice.view(), problem];
    this.frame.lang = LANG_TAGS[this.words.lang];
    this.frame.dataset.theme = this.theme;
    this.frame.classList.toggle('large', this.leastType > 0);
    this.frame.style.setProperty('--least-type', `${this.leastType}px`);
    render(screen(this), this.frame);
    this.figure.show(this.view.problem?.aspect, this.theme);
    this.report();
  }

  private report(): void {
    const { total: detail } = this.view;
    const [hasAnswers, text] = [
      detail && (detail.answered || detail.round > 1),
      JSON.stringify(detail),
    ];
    if (!hasAnswers || text === this.reported) return;
    this.reported = text;
    const event = new CustomEvent('arcade-total', { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.host.dispatchEvent(event));
  }
}

export const mountPractice: Core['mount'] = async (host, root) => {
  let words = await wordsFor(host);
  const inWords = (error: unknown): never => {
    throw new Error(words.tell(messageOf(error)));
  };
  const sheet = await loadTools()
    .then(async (tools) => new PracticeSheet(host, tools, (words = await wordsFor(host))))
    .catch(inWords);
  sheet.showIn(root);
  const refuse = (): Promise<never> => Promise.reject(new Problem('set-error-call')).catch(inWords);
  return {
    get state() {
      const { round = 1, answered = 0, score = 0, total } = sheet.view.total ?? {};
      return {
        game: '',
        seed: round,
        step: answered,
        score,
        over: answered === total,
        autoplay: false,
      };
    },
    get autoplay() {
      return false;
    },
    set autoplay(isWanted) {
      const detail = { message: sheet.words.say('set-error-call') };
      if (isWanted) host.dispatchEvent(new CustomEvent('arcade-error', { detail, bubbles: true }));
    },
    act: refuse,
    step: refuse,
    hint: refuse,
    seek: refuse,
    reset: refuse,
    load: (text) =>
      new Promise<void>((resolve) => resolve(sheet.load(String(text)))).catch(inWords),
    save: () => sheet.file()[1],
    placeChanged: () => undefined,
  };
};
