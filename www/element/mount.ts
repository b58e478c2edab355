// The core's entry: puts a game into an element, and answers the element's calls.

import sources from 'virtual:texts/loader';
import type { ArcadeHint, ArcadeOptions } from './api';
import { Arcade } from './core/arcade';
import { type Changes, placeOf, readAttributes, watchAttributes } from './core/attributes';
import { importPart } from './core/download';
import { type Tools, loadEngine, loadLaterWords, loadTools, loadWords } from './core/engine';
import { messageOf } from './core/problem';
import { storage } from './core/storage';
import type { Core } from './element';
import { type Call, needsMigration, needsTools } from '../generated/page';
import { Texts, preferredLang } from '../lib/lang';
import { isOn } from '../lib/page-options';
import { View, loadScreen, screenName } from './ui/view';

export { prefetchAgents } from './core/engine';

const arcades = new WeakMap<Element, Arcade>();

/** The inside of an element that is ready. It is for the site's pages, and no part of the public surface. */
export function arcadeOf(host: Element): Arcade | undefined {
  return arcades.get(host);
}

export const mount: Core['mount'] = async (host, root) => {
  const lang = preferredLang(host.lang);
  if (host.hasAttribute('practice')) {
    const part = await importPart(() => import('./practice/index')).catch(() => {
      throw new Error(new Texts(lang, sources).say('loader-failed'));
    });
    return part.mountPractice(host, root);
  }
  // Only a guess, so that the view comes beside the engine and not after it.
  const isOnSite = placeOf(host).isOwnPage && !isOn(host.getAttribute('embed'));
  const likely = host.getAttribute('view') ?? (isOnSite ? 'play' : 'study');
  loadScreen(likely).catch(() => undefined);
  const [engine, language] = await Promise.allSettled([loadEngine(), loadWords(lang)]);
  if (language.status === 'rejected')
    throw new Error(new Texts(lang, sources).say('loader-failed'));
  if (engine.status === 'rejected') throw new Error(language.value.tell(messageOf(engine.reason)));
  const inWords = (error: unknown): never => {
    throw new Error(language.value.tell(messageOf(error)));
  };
  const arcade = new Arcade(
    host,
    engine.value,
    language.value,
    await toolsFor(host).catch(inWords),
  );
  arcades.set(host, arcade);
  watchAttributes(host, (attributes) => {
    arcade.handle({ attributes });
    arcade.attempt(() => arcade.followLanguage());
  });
  await arcade.followLanguage();
  // A level that a reload has brought back has its name among them.
  if (arcade.view.challenge?.entry) await loadLaterWords().catch(inWords);
  const view = new View(arcade, root, await loadScreen(screenName(arcade.view)).catch(inWords));
  // A course page may have many games, of which a reader plays few.
  for (const sign of ['mouseenter', 'focusin'])
    host.addEventListener(sign, () => void arcade.prefetch());

  /** When the call settles, the screen shows its result, or its failure. In autoplay the next frame does. */
  const call = <T = void>(request: Call): Promise<T> =>
    arcade
      .call(request)
      .finally(() => arcade.session.state().autoplay || view.flush()) as Promise<T>;
  return {
    get state() {
      return arcade.session.state();
    },
    get autoplay() {
      return arcade.session.state().autoplay;
    },
    set autoplay(isOn) {
      // A refusal is on screen and in an event.
      call({ autoplay: Boolean(isOn) }).catch(() => undefined);
      view.flush();
    },
    act: (action) => call({ act: String(action) }),
    step: () => call('step'),
    hint: (agent) => call<ArcadeHint>({ hint: agent?.toString() }),
    seek: (step) => call({ seek: String(step) }),
    reset: (options) => call({ reset: changesOf(options ?? {}) }),
    load: (text) => call({ load: String(text) }),
    save: () => arcade.session.save(),
    placeChanged: () => view.placeChanged(),
  };
};

/** Most games start without them. */
async function toolsFor(host: Element): Promise<Tools | undefined> {
  const migrate = async (): Promise<unknown> =>
    (await importPart(() => import('./core/store'))).openStore();
  // If it fails, what was stored waits for the next visit.
  if (needsMigration(storage)) await migrate().catch(() => undefined);
  return needsTools(readAttributes(host)) ? loadTools() : undefined;
}

function changesOf(options: ArcadeOptions): Changes {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => [name.toLowerCase(), value?.toString()]);
}
