// Small templates that the pages, the element and the lab share.

import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

export type Content = TemplateResult | TemplateResult[] | string | typeof nothing | undefined;

/** Lines on a 24 × 24 grid. */
export const ICONS = {
  back: 'm15 6-6 6 6 6',
  book: 'M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  close: 'M6 6l12 12M18 6 6 18',
  dice: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  down: 'm6 9 6 6 6-6',
  end: 'M18 6v12M6 6l8 6-8 6z',
  flame: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6 2 0 3-3 3-6z',
  forward: 'm9 6 6 6-6 6',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  mute: 'M4 10v4h4l5 4V6l-5 4zM17 10l4 4M21 10l-4 4',
  options: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6m-2 4v6',
  pause: 'M9 5v14M15 5v14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19z',
  play: 'M8 5l11 7-11 7z',
  redo: 'm15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  retry: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  right: 'm5 13 4 4 10-10',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  sound: 'M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6M19.5 6.5a8 8 0 0 1 0 11',
  star: 'm12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.6L12 17.4l-5.9 3.3 1.3-6.6L2.5 9.5l6.6-.8z',
  start: 'M6 6v12M18 6l-8 6 8 6z',
  step: 'M5 12h11m-4-5 5 5-5 5M20 5v14',
  swap: 'M8 20V5M4 9l4-4 4 4M16 4v15m-4-4 4 4 4-4',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function when(condition: unknown, content: () => Content): Content {
  return condition ? content() : nothing;
}

export function button(
  label: Content,
  onClick: () => void,
  kind = '',
  isEnabled = true,
): TemplateResult {
  return html`<button type="button" class=${kind} ?disabled=${!isEnabled} @click=${onClick}>
    ${label}
  </button>`;
}

export function iconButton(
  label: string,
  path: string,
  onClick: () => void,
  isEnabled = true,
): TemplateResult {
  return html`<button
    type="button"
    class="iconic"
    aria-label=${label}
    title=${label}
    ?disabled=${!isEnabled}
    @click=${onClick}
  >
    ${icon(path)}
  </button>`;
}

/** `options` are values, each with its text. */
export function select(
  label: string,
  options: (readonly [string, string])[],
  value: string,
  onChange: (value: string) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value)}
  >
    ${options.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
  </select>`;
}

export function checkbox(
  isChecked: boolean,
  onChange: (isChecked: boolean) => void,
): TemplateResult {
  return html`<input
    type="checkbox"
    .checked=${live(isChecked)}
    @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
  />`;
}

/** A listener that hands on what has been typed. */
export function typed(take: (text: string) => void): (event: Event) => void {
  return (event) => take((event.target as HTMLInputElement).value);
}

export function field(label: string, control: Content): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** Unlike a <style>, this needs no `unsafe-inline` in the host's content security policy. */
export function styleSheet(...sources: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(sources.join('\n'));
  return sheet;
}

/** Has the browser lay out now, so that this does not share one long task with painting the board. */
export function layOutNow(element: Element): void {
  element.getBoundingClientRect();
}
