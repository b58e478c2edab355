// Lets the page around a frame drive the game by postMessage, and tells it the game's height.

import type { AgentArcadeElement, ArcadeOptions } from '../../element/api';

const NARROW_PIXELS = 640;
/** What lies above and below the board in a narrow frame. */
const CONTROLS_PIXELS = 290;
const MIN_WIDE_PIXELS = 440;

interface Call {
  type?: unknown;
  id?: unknown;
  method?: unknown;
  args?: unknown;
}

export function bridge(game: AgentArcadeElement): void {
  const methods = new Map<unknown, (argument: unknown) => unknown>(
    Object.entries({
      state: () => game.state,
      autoplay: (isOn: unknown) =>
        isOn === undefined ? game.autoplay : setAutoplay(game, Boolean(isOn)),
      act: (action: unknown) => game.act(action as string),
      step: () => game.step(),
      hint: (agent: unknown) => game.hint(agent as string),
      seek: (step: unknown) => game.seek(step as number),
      reset: (options: unknown) => game.reset(options as ArcadeOptions),
      load: (text: unknown) => game.load(text as string),
      save: () => game.save(),
    }),
  );
  // Whoever framed the game may know all about it, and its origin cannot always be named.
  const tell = (message: object): void => window.parent.postMessage(message, '*');
  const answer = async ({ method, args }: Call): Promise<unknown> => {
    await game.ready;
    const call = methods.get(method);
    if (!call) throw new TypeError(`method: ${[...methods.keys()].join(' | ')}`);
    return call(Array.isArray(args) ? args[0] : undefined);
  };
  window.addEventListener('message', ({ source, data }: MessageEvent<Call | null>) => {
    if (source !== window.parent || data?.type !== 'arcade-call') return;
    const reply = { type: 'arcade-result', id: data.id };
    answer(data).then(
      (result) => tell({ ...reply, result }),
      (error: Error) => tell({ ...reply, error: error.message }),
    );
  });
  for (const name of ['step', 'end', 'error', 'answer', 'total'] as const)
    game.addEventListener(`arcade-${name}`, ({ type, detail }) => tell({ type, detail }));
  game.ready.then(
    () => {
      tell({ type: 'arcade-ready', detail: game.state });
      reportHeight(tell);
    },
    () => undefined,
  );
}

/** A property cannot reject, so its refusal comes as an event. */
async function setAutoplay(game: AgentArcadeElement, isOn: boolean): Promise<boolean> {
  const refusals: string[] = [];
  const hear = ({ detail }: CustomEvent<{ message: string }>): unknown =>
    refusals.push(detail.message);
  game.addEventListener('arcade-error', hear);
  game.autoplay = isOn;
  await Promise.resolve();
  game.removeEventListener('arcade-error', hear);
  if (refusals.length) throw new Error(refusals[0]);
  return game.autoplay;
}

/** The game fits any frame. This is the height at which its board is as wide as it can be. */
function reportHeight(tell: (message: object) => void): void {
  let lastWidth = 0;
  new ResizeObserver(() => {
    const width = window.innerWidth;
    if (width === 0 || width === lastWidth) return;
    lastWidth = width;
    const wanted = width < NARROW_PIXELS ? Math.min(width, 420) + CONTROLS_PIXELS : MIN_WIDE_PIXELS;
    const height = Math.max(window.innerHeight, wanted);
    tell({ type: 'arcade-resize', detail: { height } });
    tell({ subject: 'lti.frameResize', height });
  }).observe(document.body);
}
