// A lesson as a lecture. Each part keeps one picture on screen, and has a few pages beside it.

import { type TemplateResult, html, nothing, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { type Content, when } from '../../lib/elements';
import type { Texts } from '../../lib/lang';
import { type Lecture, focusFrame, takeKey, turner, typeSize } from '../../lib/turner';
import { gameElement, inLooks } from '../site/frame';
import {
  CHOICES,
  type Demonstration,
  type Lesson,
  type Options,
  demonstrationOptions,
  exerciseOptions,
} from './lessons';
import { address } from './links';

/** Of more steps than this, a lecture shows the first few and the last. */
const MAX_STEPS = 30;
const FIRST_STEPS = 6;
/** The pages of a demonstration, before those of its steps. */
const [IDEA, QUESTION, ANSWER] = [0, 1, 2];

type Game = HTMLElementTagNameMap['agent-arcade'];

interface Part {
  pages(): number;
  /** Sets the game that is on screen for a page. Without one, `render` gives the whole page. */
  game?(page: number, words: Texts): Game;
  render?(page: number, words: Texts): Content;
  /** A part that has pages of its own. False when it has no more that way. */
  turn?(by: number): boolean;
  /** Its game has a use for the arrow keys. */
  isPlayed?: boolean;
}

function presented(options: Iterable<readonly [string, string]>): Game {
  return gameElement([...options, ['view', 'present']]);
}

function prose(head: string, text: string, kind = ''): TemplateResult {
  return html`<div slot="prose" class="notes ${kind}">
    <h1>${head}</h1>
    <p>${text}</p>
  </div>`;
}

/** The idea, the question, and then its answer. A choice that is clicked is the class's guess. */
function asking(key: string, answer: number, turn: () => void): NonNullable<Part['render']> {
  let guess: number | undefined;
  return (page, words) => {
    if (page === IDEA) return prose(words.say(`${key}-head`), words.say(key));
    if (page === QUESTION) guess = undefined;
    const choice = (number: number): TemplateResult =>
      html`<button type="button" @click=${() => ((guess = number), turn())}>
        <b>${'ABC'[number - 1]}</b> ${words.say(`${key}-${number}`)}
      </button>`;
    const verdict = guess && words.say(guess === answer ? 'lesson-right' : 'lesson-wrong');
    return when(
      page <= ANSWER,
      () =>
        html`<div slot="notes" class="notes" aria-live="polite">
          <h2 class=${page === ANSWER ? 'soft' : ''}>${words.say(`${key}-question`)}</h2>
          ${
            page === QUESTION
              ? CHOICES.map(choice)
              : html`<p class="right">✓ ${words.say(`${key}-${answer}`)}</p>
                  <p><strong>${verdict ?? nothing}</strong> ${words.say(`${key}-answer`)}</p>`
          }
        </div>`,
    );
  };
}

/** After the answer come the steps that lead to it. */
function demonstration(key: string, shown: Demonstration, turn: () => void): Part {
  const [from, to] = shown.steps;
  const game = presented(demonstrationOptions(shown, from));
  const steps = (): string[] => {
    const count = Number(to === 'last' ? (game.dataset.steps ?? Infinity) : to) - Number(from);
    const length = count > MAX_STEPS ? FIRST_STEPS : Math.max(count - 1, 0);
    return [...Array.from({ length }, (_, index) => String(Number(from) + index + 1)), to];
  };
  return {
    pages: () => ANSWER + 1 + steps().length,
    game(page) {
      game.setAttribute('inside', [from, from, to, ...steps()][page] ?? to);
      return game;
    },
    render: asking(key, shown.answer, turn),
  };
}

function training(
  key: string,
  shown: Demonstration,
  turn: () => void,
  settings: Map<string, string>,
): Part {
  const notes = asking(key, shown.answer, turn);
  return {
    pages: () => ANSWER + 1,
    render(page, words) {
      const { href } = address(settings, 'train.html', [
        ...demonstrationOptions(shown, shown.steps[page === ANSWER ? 1 : 0]),
        ...Object.entries({ embed: '1', view: 'present', hide: 'all' }),
      ]);
      // A new frame, since a new address for the old one would go into the browser's history.
      const frame = html`<iframe src=${href} title=${words.say(`${key}-head`)} inert></iframe>`;
      return html`${keyed(href, frame)}${notes(page, words)}`;
    },
  };
}

/** Its second page gives the answer, unless the class has. */
function exercise(key: string, options: Options): Part {
  const game = presented([...exerciseOptions(options, ''), ['hide', 'all'], ['resume', '0']]);
  const [kind, right = ''] = (options.answer ?? '').split(':');
  const answer = (kind?.startsWith('cell') ? right.split(' ') : right.split(','))[0];
  let shown = 0;
  return {
    isPlayed: true,
    pages: () => (answer ? 2 : 1),
    game(page, words) {
      game.setAttribute('question', words.say(key));
      // The element shows its own failures.
      if (page !== shown)
        game
          .reset()
          .then(() => (page && answer ? game.act(answer) : undefined))
          .catch(() => undefined);
      shown = page;
      return game;
    },
  };
}

/** The answer to "win this" is a whole game, which an agent plays move by move. */
function solution(options: Options): Part {
  const start = Object.entries(options).filter(([name]) => !['answer', 'choices'].includes(name));
  const game = presented([...start, ['hide', 'tools'], ['resume', '0']]);
  let first: number | undefined;
  game.ready.then(
    () => (first = game.state.step),
    () => (first = 0),
  );
  return {
    pages: () => 1,
    game: () => game,
    turn(by) {
      if (first === undefined) return by > 0;
      const key = by > 0 ? 'PageDown' : 'PageUp';
      const press = new KeyboardEvent('keydown', { key, cancelable: true });
      return (by > 0 || game.state.step > first) && !game.dispatchEvent(press);
    },
  };
}

function partsOf(
  name: string,
  { demonstrations, exercises, solver }: Lesson,
  turn: () => void,
  settings: Map<string, string>,
): Part[] {
  const key = `lesson-${name}`;
  const text = (head: string, body: string): Part => ({
    pages: () => 1,
    render: (_, words) => prose(words.say(head), words.say(body), 'alone'),
  });
  const set = presented(
    Object.entries({ practice: name, student: 'class', resume: '0', hide: 'files' }),
  );
  return [
    text(`${key}-head`, key),
    ...Object.entries(demonstrations).map(([part, shown]) =>
      (shown.isTraining ? training : demonstration)(`${key}-${part}`, shown, turn, settings),
    ),
    ...Object.entries(exercises).flatMap(([part, options]) => [
      exercise(`${key}-exercise-${part}`, options),
      ...(options.answer === 'win'
        ? [solution({ ...options, ...(solver && { agent: solver }) })]
        : []),
    ]),
    text('lesson-further', `${key}-further`),
    { pages: () => 1, render: () => html`${inLooks(set, settings)}`, isPlayed: true },
  ];
}

export function deck(
  name: string,
  lesson: Lesson,
  settings: Map<string, string>,
  refresh: () => void,
): (words: Texts) => Content {
  const parts = partsOf(name, lesson, () => lecture.turn(1), settings);
  // The page's own entry in the history keeps the place over a reload. A page may lie past the last.
  let [index, page] = (history.state as { place?: [number, number] } | null)?.place ?? [0, 0];
  const part = (): Part => parts[Math.min(index, parts.length - 1)] as Part;
  const shownPage = (): number => Math.min(page, part().pages() - 1);
  const lecture: Lecture = {
    turn(by) {
      if (part().turn?.(by)) return true;
      const next = shownPage() + by;
      if (next >= 0 && next < part().pages()) page = next;
      else if (parts[index + by]) [index, page] = [index + by, by > 0 ? 0 : Infinity];
      else return false;
      if (window.origin !== 'null') history.replaceState({ place: [index, page] }, '');
      refresh();
      return true;
    },
    leave() {
      const url = new URL(location.href);
      url.searchParams.delete('view');
      location.assign(url);
    },
  };
  // Before the elements hear it. A key that is not a person's is one that a part hands on.
  const onKey = (event: KeyboardEvent): void => {
    if (event.isTrusted) takeKey(event, lecture, !part().isPlayed);
  };
  window.addEventListener('keydown', onKey, true);
  window.addEventListener('resize', refresh);
  focusFrame();

  return (words) => {
    const place = `${index + 1} / ${parts.length}`;
    const bar = html`<div slot="turner">
      ${turner(words, lecture, place, document.documentElement)}
    </div>`;
    const content = html`${part().render?.(shownPage(), words)}${bar}`;
    // The next one loads unseen, so that a turn shows it at once.
    const games = [part().game?.(shownPage(), words), parts[index + 1]?.game?.(0, words)];
    games.forEach((game, at) => {
      if (!game) return;
      inLooks(game, settings).hidden = at > 0;
      render(at > 0 ? nothing : content, game);
    });
    return html`<div class="deck" .style=${`font-size:${typeSize(document.documentElement)}px`}>
      ${repeat(
        games.filter(Boolean),
        (game) => game,
        (game) => game,
      )}
      ${when(!games[0], () => html`<div class="slide">${content}</div>`)}
    </div>`;
  };
}
