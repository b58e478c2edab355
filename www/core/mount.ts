// The core's entry: puts a game into an element, and answers the element's calls.

import sources from 'virtual:messages/core';
import type { ArcadeHint, ArcadeOptions } from '../api';
import type { Core } from '../element';
import type { Description } from '../generated/page';
import { Words, preferredLang } from '../lib/words';
import { View } from '../ui/view';
import { Arcade } from './arcade';
import { readAttributes, watchAttributes } from './attributes';
import type { Changes } from './config';
import { loadEngine } from './engine';
import { Problem, excerpt, isCancellation, messageOf } from './problem';

const arcades = new WeakMap<Element, Arcade>();

/** The inside of an element that is ready. It is for the lab, and no part of the public surface. */
export function arcadeOf(host: Element): Arcade | undefined {
  return arcades.get(host);
}

export const mount: Core['mount'] = async (host, root) => {
  const catalog = await loadEngine().catch((error: unknown) => {
    throw new Error(new Words(preferredLang(host.lang), sources).tell(messageOf(error)));
  });
  const arcade = new Arcade(host, catalog as [Description, ...Description[]]);
  arcade.configureLeniently(readAttributes(host));
  arcade.keeper.resume();
  arcades.set(host, arcade);
  watchAttributes(host, (changes) => arcade.configureLeniently(changes));
  const view = new View(arcade, root);

  /** When the call settles, the screen shows its result, or its failure. */
  async function call<T>(request: () => T | Promise<T>): Promise<T> {
    try {
      return await request();
    } catch (error) {
      if (isCancellation(error)) throw error;
      arcade.failed(error);
      throw new Error(arcade.words.tell(messageOf(error)), { cause: error });
    } finally {
      view.flush();
    }
  }

  return {
    get state() {
      return arcade.state;
    },
    get autoplay() {
      return arcade.session.autoplay;
    },
    set autoplay(isOn) {
      arcade.session.setAutoplay(Boolean(isOn));
      view.flush();
    },
    act: (action) => call(() => arcade.session.act(String(action))),
    step: () => call(() => arcade.session.stepOnce(false)),
    hint: (agent) => call(() => hint(arcade, arcade.spell(String(agent ?? arcade.agent)))),
    seek: (step) => call(() => arcade.session.seek(checkStep(step, arcade.session.status.length))),
    reset: (options) => call(() => arcade.configure(changesOf(options ?? {}), true)),
    load: (text) => call(() => arcade.configure(new Map([['load', String(text)]]))),
    save: () => arcade.session.table.save(),
    placeChanged: () => view.placeChanged(),
  };
};

async function hint({ session, words }: Arcade, agent: string): Promise<ArcadeHint> {
  const { action, explanation } = await session.hint(agent);
  const value = explanation?.alternatives.find(({ chosen }) => chosen)?.value;
  const reason = explanation ? words.tell(explanation.reason) : words.say('why-unexplained');
  const exact = explanation?.exact ?? undefined;
  return {
    action,
    reason,
    ...(value !== undefined && { value }),
    ...(exact !== undefined && { exact }),
  };
}

/** Before it reaches wasm, which would round it or wrap it around. */
function checkStep(step: number, last: number): number {
  if (Number.isInteger(step) && step >= 0 && step <= last) return step;
  throw new Problem('error-bad-step', { step: excerpt(String(step)), last });
}

function changesOf(options: ArcadeOptions): Changes {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return new Map(
    given.map(([name, value]) => [name.toLowerCase(), value === null ? null : String(value)]),
  );
}
