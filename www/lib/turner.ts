// What every lecture has: a clicker's keys, the bar that does the same, and type that fits the room.

import { type TemplateResult, html } from 'lit-html';
import { type Content, ICONS, button, icon, iconButton, when } from './elements';

const LEAST_TYPE = 24;
/** The screen on which the type is the least. On a larger one it grows. */
const [WIDTH, HEIGHT] = [1280, 720];
const TURNS: Record<string, number | undefined> = {
  PageDown: 1,
  ArrowRight: 1,
  ' ': 1,
  PageUp: -1,
  ArrowLeft: -1,
};
const FULL_SCREEN = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

export interface Lecture {
  /** False if there is nothing more that way. */
  turn(by: number): boolean;
  leave(): void;
}

/** In CSS pixels. */
export function typeSize({ clientWidth, clientHeight }: Element): number {
  return Math.floor(LEAST_TYPE * Math.max(1, Math.min(clientWidth / WIDTH, clientHeight / HEIGHT)));
}

/** Some clickers send arrows, which count only where no control or game has a use for them. */
export function takeKey(event: KeyboardEvent, lecture: Lecture, takesArrows: boolean): void {
  const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  const [target, by] = [event.composedPath()[0] as HTMLElement, TURNS[key]];
  if (altKey || ctrlKey || metaKey || shiftKey || defaultPrevented) return;
  if (target.matches('textarea, input:not([type=range], [type=checkbox]), dialog, dialog *'))
    return;
  const isUsed = target.matches(`select, input, [role=gridcell]${key === ' ' ? ', button' : ''}`);
  if (key === 'Escape') lecture.leave();
  else if (!by || (!key.startsWith('Page') && (isUsed || !takesArrows))) return;
  // After the end, the keys go back to the page or the slides around a frame.
  else if (!lecture.turn(by)) return window === window.parent ? undefined : window.parent.focus();
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A frame hears no key until it has the focus, so it takes that whenever it comes into view. */
export function focusFrame(signal?: AbortSignal): void {
  if (window === window.parent) return;
  const take = (entries: IntersectionObserverEntry[]): void => {
    if ((entries.at(-1)?.intersectionRatio ?? 0) >= 0.75) window.focus();
  };
  const observer = new IntersectionObserver(take, { threshold: 0.75 });
  observer.observe(document.documentElement);
  signal?.addEventListener('abort', () => observer.disconnect());
}

/** `place` says where the lecture stands, and `whole` is what can fill the screen. */
export function turner(
  words: { say(key: string): string },
  lecture: Lecture,
  place: Content,
  whole: Element,
): TemplateResult {
  // Where this is refused, the lecture goes on in the room that it has.
  const fill = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(
      () => undefined,
    );
  return html`<div class="turner">
    <span class="soft">${place}</span>
    ${iconButton(words.say('present-back'), ICONS.back, () => lecture.turn(-1))}
    ${button([html`<span>${words.say('present-next')}</span>`, icon(ICONS.forward)], () => lecture.turn(1), 'next')}
    ${when(document.fullscreenEnabled, () => iconButton(words.say('present-full-screen'), FULL_SCREEN, fill))}
    ${iconButton(words.say('present-leave'), ICONS.close, () => lecture.leave())}
  </div>`;
}
