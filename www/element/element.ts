// <agent-arcade> itself: a thin front that exists at once, and hands everything on to the core.

import sources from 'virtual:texts/loader';
import type { AgentArcadeElement, ArcadeApi, ArcadeHint, ArcadeOptions, ArcadeState } from './api';
import { isOn } from '../lib/page-options';
import { isSupported } from '../lib/support';
import { Texts, preferredLang } from '../lib/lang';

/**
 * What the core gives the element. Browsers may hold an old `embed.js` while the core is new, so
 * this can grow but never change.
 */
export interface Core {
  mount(host: HTMLElement, root: ShadowRoot): Promise<ArcadeApi & { placeChanged(): void }>;
}

type Mounted = Awaited<ReturnType<Core['mount']>>;

export function defineElement(loadCore: () => Promise<Core>): void {
  class AgentArcade extends HTMLElement implements AgentArcadeElement {
    ready!: Promise<void>;
    readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    #mounting!: Promise<Mounted>;
    #arcade?: Mounted;
    #onConnected = (): void => undefined;
    /** `autoplay` as it was set before the core arrived. */
    #earlyAutoplay?: boolean;

    constructor() {
      super();
      // A value set before the element was defined would hide the accessor.
      if (Object.keys(this).includes('autoplay')) {
        this.#earlyAutoplay = this.autoplay;
        Reflect.deleteProperty(this, 'autoplay');
      }
      this.#start(new Promise<void>((resolve) => (this.#onConnected = resolve)));
    }

    connectedCallback(): void {
      this.#onConnected();
      this.#arcade?.placeChanged();
    }

    disconnectedCallback(): void {
      this.#arcade?.placeChanged();
    }

    get state(): ArcadeState {
      const game = this.getAttribute('game') ?? '';
      const early = { game, seed: 0, step: 0, score: 0, over: false, autoplay: this.autoplay };
      return this.#arcade?.state ?? early;
    }

    get autoplay(): boolean {
      return this.#arcade?.autoplay ?? this.#earlyAutoplay ?? isOn(this.getAttribute('autoplay'));
    }

    set autoplay(isWanted: boolean) {
      if (this.#arcade) this.#arcade.autoplay = isWanted;
      else this.#earlyAutoplay = isWanted;
    }

    act(action: string): Promise<void> {
      return this.#whenReady((arcade) => arcade.act(action));
    }

    step(): Promise<void> {
      return this.#whenReady((arcade) => arcade.step());
    }

    hint(agent?: string): Promise<ArcadeHint> {
      return this.#whenReady((arcade) => arcade.hint(agent));
    }

    seek(step: number): Promise<void> {
      return this.#whenReady((arcade) => arcade.seek(step));
    }

    reset(options?: ArcadeOptions): Promise<void> {
      return this.#whenReady((arcade) => arcade.reset(options));
    }

    load(text: string): Promise<void> {
      return this.#whenReady((arcade) => arcade.load(text));
    }

    save(): string {
      if (!this.#arcade) throw new Error(this.#words().say('loader-not-ready'));
      return this.#arcade.save();
    }

    #whenReady<T>(call: (arcade: Mounted) => Promise<T>): Promise<T> {
      return this.#arcade ? call(this.#arcade) : this.#mounting.then(call);
    }

    #words(): Texts {
      return new Texts(preferredLang(this.lang), sources);
    }

    #start(connected = Promise.resolve()): void {
      this.#mounting = connected.then(() => this.#mount());
      this.ready = this.#mounting.then(() => undefined);
      // The failure is on screen and in an event, so nobody has to wait for it.
      this.ready.catch(() => undefined);
    }

    async #mount(): Promise<Mounted> {
      const words = this.#words();
      this.#showNote(words.say('loader-loading'), 'status');
      try {
        if (!isSupported()) throw new Error(words.say('loader-unsupported'));
        const core = await loadCore().catch((cause: unknown) => {
          throw new Error(words.say('loader-failed'), { cause });
        });
        this.#arcade = await core.mount(this, this.#root);
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        const note = this.#showNote(message, 'alert');
        if (isSupported()) note.append(document.createElement('br'), this.#retryButton());
        this.dispatchEvent(new CustomEvent('arcade-error', { detail: { message }, bubbles: true }));
        throw error;
      }
      if (this.#earlyAutoplay !== undefined) this.#arcade.autoplay = this.#earlyAutoplay;
      return this.#arcade;
    }

    #retryButton(): HTMLElement {
      const button = document.createElement('button');
      button.style.cssText = 'margin-top:1em;padding:.6em 1.2em;font:inherit';
      button.textContent = this.#words().say('loader-retry');
      button.onclick = () => this.#start();
      return button;
    }

    #showNote(text: string, role: string): HTMLElement {
      const note = document.createElement('p');
      note.setAttribute('role', role);
      note.style.cssText = 'margin:0;padding:3em 1.5em;text-align:center;font:1rem system-ui';
      note.textContent = text;
      this.#root.replaceChildren(note);
      return note;
    }
  }

  if (!customElements.get('agent-arcade')) customElements.define('agent-arcade', AgentArcade);
}
